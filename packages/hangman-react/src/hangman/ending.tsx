import type { HangmanGame } from '../game/types.js'
import { Button } from '../part/button.js'
import { useLanguage } from '../part/language.js'
import { moveFocusThen } from '../part/move-focus.js'
import { Summary } from '../summary/summary.js'

/**
 * The summary, with "Play again" below it. In the position of "New word", players would press it by habit and lose
 * their results.
 */
export function Ending({ game }: { game: Omit<HangmanGame, 'restart'> & Partial<HangmanGame> }) {
  const [{ label }] = useLanguage({})
  return (
    <div className="hangman-ending">
      <Summary game={game} />
      {game.restart && <Button onPress={moveFocusThen(game.restart)}>{label('playAgain')}</Button>}
    </div>
  )
}
