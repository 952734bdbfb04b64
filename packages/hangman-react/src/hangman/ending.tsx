import type { HangmanGame } from '../game/types.js'
import { Button } from '../part/button.js'
import { useLanguage } from '../part/language.js'
import { steppingBack } from '../part/step-back.js'
import { Summary } from '../summary/summary.js'

/** The summary with "Play again" under it. Where "New word" always was, habit would press it and erase the results unread. */
export function Ending({ game }: { game: HangmanGame }) {
  const [{ label }] = useLanguage({})
  return (
    <div className="hangman-ending">
      <Summary game={game} />
      <Button onPress={steppingBack(game.restart)}>{label('playAgain')}</Button>
    </div>
  )
}
