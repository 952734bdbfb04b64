import { Score, type HangmanGame } from 'hangman-react'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { GameScreen } from '../../game/game-screen.js'
import { useMessages } from '../../language/messages.js'
import { matchStore, swapped, type Match, type Seat } from './match.js'

interface DuelGameProps {
  game: HangmanGame
  match: Match
  nameOf: (seat: Seat) => string
}

/** The guesser's round, under both players' scores. */
export function DuelGame({ game, match, nameOf }: DuelGameProps) {
  const t = useMessages('duel')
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
    <GameScreen game={{ ...game, newWord: undefined }} score={score} look={{ showHint: 'always' }}>
      {game.answer && (
        <button type="button" className="button primary" onClick={() => matchStore.update(swapped)}>
          {t('swap')}
        </button>
      )}
    </GameScreen>
  )
}
