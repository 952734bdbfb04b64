import { useMessages } from '../../language/messages.js'
import type { Standing } from './match.js'

/** Each team's points, and whose turn it is. */
export function Scoreboard({ names, standing }: { names: readonly string[]; standing: Standing }) {
  const t = useMessages('teams')
  const { points, scored, turn, view } = standing
  const next = view.finished ? undefined : turn
  const news = [
    scored && t('scored', { name: names[scored.team]!, points: scored.points, total: points[scored.team]! }),
    next !== undefined && t('turn', { name: names[next]! }),
  ]
  return (
    <>
      <ul className="teams-points" aria-label={t('points')}>
        {names.map((name, team) => (
          <li key={team} data-team={team} aria-current={team === next || undefined}>
            <bdi>{name}</bdi> <b>{points[team]}</b>
            {scored?.team === team && scored.points > 0 && (
              <ins dir="ltr" aria-hidden>
                +{scored.points}
              </ins>
            )}
          </li>
        ))}
      </ul>
      <p role="status" className="visually-hidden">
        {news.filter(Boolean).join(' ')}
      </p>
    </>
  )
}
