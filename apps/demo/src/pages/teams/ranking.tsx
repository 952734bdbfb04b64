import { ConfirmButton } from '../../controls/confirm-button.js'
import { Icon } from '../../controls/icon.js'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { ranked } from '../../game/ranking.js'
import { useMessages } from '../../language/messages.js'

interface RankingProps {
  names: readonly string[]
  points: readonly number[]
  onBack: () => void
  onRestart: () => void
}

/** The teams in the order of their points. */
export function Ranking({ names, points, onBack, onRestart }: RankingProps) {
  const t = useMessages('teams')
  useFocusRescue('.teams-ranking h2')
  return (
    <section className="teams-ranking">
      <h2 tabIndex={-1}>{t('ranking')}</h2>
      <ul>
        {ranked(points.map((own, team) => ({ team, points: own }))).map(({ team, place }) => (
          <li key={team} data-team={team} data-place={place}>
            <span>{place}.</span> <bdi>{names[team]}</bdi> <b>{points[team]}</b>
          </li>
        ))}
      </ul>
      <div className="row centred">
        <button type="button" className="button" onClick={onBack}>
          <Icon name="undo" />
          {t('back')}
        </button>
        <ConfirmButton label={t('newMatch')} warning={t('newMatchWarning')} onConfirm={onRestart} />
      </div>
    </section>
  )
}
