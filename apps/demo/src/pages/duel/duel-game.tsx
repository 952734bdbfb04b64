import { getView } from 'hangman-core'
import { Score } from 'hangman-react'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { actionsFor } from '../../game/actions.js'
import { GameScreen } from '../../game/game-screen.js'
import { useMessages } from '../../language/messages.js'
import { matchStore, playFor, swapped, type Match, type Seat } from './match.js'

interface DuelGameProps {
  match: Match
  nameOf: (seat: Seat) => string
}

/** The guesser's round, under both players' scores. */
export function DuelGame({ match, nameOf }: DuelGameProps) {
  const t = useMessages('duel')
  const game = { ...getView(match.games[match.guesser]), ...actionsFor((move) => playFor(match.guesser, move)) }
  useFocusRescue('.hangman')

  const score = (
    <>
      {([0, 1] as const).map((seat) => (
        <span key={seat} className="duel-player" data-guessing={seat === match.guesser || undefined}>
          <bdi>{nameOf(seat)}</bdi>: <b>{match.games[seat].wins}</b>
          {seat === match.guesser && <span className="visually-hidden"> ({t('guessing')})</span>}
        </span>
      ))}
      <Score lives={game.lives} />
    </>
  )
  return (
    <GameScreen game={game} score={score} look={{ showHint: 'always' }}>
      {game.answer && (
        <button type="button" className="button primary" onClick={() => matchStore.update(swapped)}>
          {t('swap')}
        </button>
      )}
    </GameScreen>
  )
}
