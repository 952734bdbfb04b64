import type { HangmanGame } from '../game/types.js'
import { Button } from '../part/button.js'
import { useLanguage } from '../part/language.js'
import { moveFocusThen } from '../part/move-focus.js'
import { Summary } from '../summary/summary.js'

/** The summary with "Play again" under it. Where "New word" always was, habit would press it and erase the results unread. */
export function Ending({ game }: { game: Omit<HangmanGame, 'restart'> & Partial<HangmanGame> }) {
  const [{ label }] = useLanguage({})
  return (
    <div className="hangman-ending">
      <Summary game={game} />
      {game.restart && <Button onPress={moveFocusThen(game.restart)}>{label('playAgain')}</Button>}
    </div>
  )
}
