import { useRef, useState } from 'react'
import { Icon } from '../../controls/icon.js'
import { useMessages } from '../../language/messages.js'
import { matchStore, NAME_LENGTH, newMatch, type Match, type Seat } from './match.js'

function rename(seat: Seat, name: string): void {
  matchStore.update((match) => ({ ...match, names: seat === 0 ? [name, match.names[1]] : [match.names[0], name] }))
}

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

/** Both scores, under names that the players can change. A reset can be undone until the next round starts. */
export function Scoreboard({ match, onReset }: { match: Match; onReset: () => void }) {
  const t = useMessages('duel')
  const [erased, setErased] = useState<Match>()
  const heading = useRef<HTMLHeadingElement>(null)

  function reset() {
    // A second reset has only nil–nil to erase.
    setErased(erased ?? match)
    matchStore.update(({ names }) => newMatch(names))
    onReset()
  }

  function undo(before: Match) {
    matchStore.update(({ names }) => ({ ...before, names }))
    setErased(undefined)
    heading.current?.focus()
  }

  return (
    <section className="card stack">
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {t('score')}
        </h2>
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
      <button type="button" className="button" onClick={reset}>
        {t('reset')}
      </button>
      {erased && (
        <p ref={bringIntoSight} role="alert" className="notice row centred">
          {t('wasReset')}
          <button type="button" className="button" onClick={() => undo(erased)}>
            <Icon name="undo" />
            {t('undo')}
          </button>
        </p>
      )}
    </section>
  )
}
