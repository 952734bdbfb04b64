import type { Word } from 'hangman-core'
import { forwardRef, type ForwardRefExoticComponent, type ReactElement, type RefAttributes } from 'react'
import { Board, type BoardProps } from '../board/board.js'
import { Controls, type ControlsProps } from '../controls/controls.js'
import { Gallows, type GallowsProps } from '../gallows/gallows.js'
import type { HangmanOptions } from '../game/types.js'
import { useHangman } from '../game/use-hangman.js'
import { Hint, type HintProps } from '../hint/hint.js'
import { Keyboard, type KeyboardProps } from '../keyboard/keyboard.js'
import { MaskedWord } from '../masked-word/masked-word.js'
import { Score } from '../score/score.js'
import { withoutOptions } from './without-options.js'

/** The props of {@link Hangman}: the options of the hook and of every part. DOM attributes go to the root. */
export interface HangmanProps<W extends Word = Word>
  extends
    HangmanOptions<W>,
    Omit<BoardProps, 'game' | 'children' | 'locale' | 'alphabet'>,
    Pick<GallowsProps, 'figure'>,
    Pick<HintProps, 'showHint'>,
    Pick<KeyboardProps, 'layout'>,
    Pick<ControlsProps, 'allowSolve' | 'allowReveal'> {}

/**
 * A whole game. It is only `useHangman` and the parts, which you can also arrange yourself.
 *
 * ```tsx
 * <Hangman words={['react', { word: 'crème brûlée', hint: 'Dessert' }]} />
 * ```
 */
export const Hangman = forwardRef<HTMLDivElement, HangmanProps>(function Hangman(props, ref) {
  const { figure, showHint, layout, allowSolve, allowReveal, ...board } = withoutOptions(props)
  const game = useHangman(props)

  return (
    <Board {...board} ref={ref} game={game}>
      <Score wins={game.wins} losses={game.losses} lives={game.lives} />
      <Gallows wrong={game.wrong} maxWrong={game.maxWrong} status={game.status} figure={figure} />
      <Hint hint={game.hint} category={game.category} showHint={showHint} />
      <MaskedWord slots={game.slots} />
      <Keyboard keys={game.keys} onGuess={game.guess} disabled={game.status !== 'playing'} layout={layout} />
      <Controls game={game} allowSolve={allowSolve} allowReveal={allowReveal} />
    </Board>
  )
  // forwardRef forgets a type parameter, so the first signature gives it back.
}) as (<W extends Word = Word>(props: HangmanProps<W> & RefAttributes<HTMLDivElement>) => ReactElement) &
  ForwardRefExoticComponent<HangmanProps & RefAttributes<HTMLDivElement>>
