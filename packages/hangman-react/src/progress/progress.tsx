import { forwardRef } from 'react'
import type { HangmanGame } from '../game/types.js'
import { useFromBoard } from '../part/board-context.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'

/** The props of {@link Progress}. */
export interface ProgressProps extends PartProps {
  /** The game, or any object with `round` and `totalRounds`. Defaults to the Board's game. */
  game?: Partial<Pick<HangmanGame, 'round' | 'totalRounds' | 'locale'>>
}

/** Which word of the lesson is on screen: "Word 2 of 10". It shows nothing in an endless game. */
export const Progress = forwardRef<HTMLDivElement, ProgressProps>(function Progress(props, ref) {
  const game = useFromBoard('game', props.game, (fromBoard) => fromBoard)
  const [{ label, labelsIn }, { game: _, ...rest }] = useLanguage(props, game)
  if (!game.round || !game.totalRounds) return null

  return (
    <div {...labelsIn} {...rest} ref={ref} className={classes('hangman-progress', rest)}>
      {label('progress', { number: game.round, total: game.totalRounds })}
    </div>
  )
})
