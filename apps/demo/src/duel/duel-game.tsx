import { getView, type Move } from 'hangman-core'
import { Score } from 'hangman-react'
import { GameScreen } from '../game/game-screen.js'
import { useFocusRescue } from '../ui/use-focus-rescue.js'
import { matchStore, swapped, withAction, type Match, type Seat } from './match.js'
import { useDuelMessages } from './use-duel-messages.js'

const play = (move: Move) => matchStore.update((match) => withAction(match, move))
const actions = {
  guess: (letter: string) => play({ type: 'guess', letter }),
  surrender: () => play({ type: 'surrender' }),
}

/** The guesser's round, under both players' scores. */
export function DuelGame({ match, nameOf }: { match: Match; nameOf: (seat: Seat) => string }) {
  const t = useDuelMessages()
  const view = getView(match.games[match.guesser])
  useFocusRescue('.hangman')

  const score = (
    <>
      {([0, 1] as const).map((seat) => (
        <span key={seat} className="duel-player" data-guessing={seat === match.guesser || undefined}>
          <bdi>{nameOf(seat)}</bdi>: <b>{match.games[seat].wins}</b>
          {seat === match.guesser && <span className="visually-hidden"> ({t('guessing')})</span>}
        </span>
      ))}
      <Score lives={view.lives} />
    </>
  )
  return (
    <GameScreen game={{ ...view, ...actions }} score={score} hints="always">
      {view.answer && (
        <button type="button" className="button primary" onClick={() => matchStore.update(swapped)}>
          {t('swap')}
        </button>
      )}
    </GameScreen>
  )
}
