import { useMessages } from '../../language/messages.js'
import { matchStore, NAME_LENGTH, newMatch, type Match, type Seat } from './match.js'

function rename(seat: Seat, name: string): void {
  matchStore.update((match) => ({ ...match, names: seat === 0 ? [name, match.names[1]] : [match.names[0], name] }))
}

/** Both scores, under names that the players can change. */
export function Scoreboard({ match }: { match: Match }) {
  const t = useMessages('duel')
  return (
    <section className="card stack">
      <div>
        <h2>{t('score')}</h2>
        <p className="muted">{t('rule')}</p>
      </div>
      <div className="duel-scores">
        {([0, 1] as const).map((seat) => (
          <div key={seat}>
            <input
              aria-label={t('name', { number: seat + 1 })}
              placeholder={t('player', { number: seat + 1 })}
              value={match.names[seat]}
              maxLength={NAME_LENGTH}
              autoComplete="off"
              dir="auto"
              onChange={({ target }) => rename(seat, target.value)}
            />
            <b>{match.games[seat].wins}</b>
          </div>
        ))}
      </div>
      <button type="button" className="button" onClick={() => matchStore.update(({ names }) => newMatch(names))}>
        {t('reset')}
      </button>
    </section>
  )
}
