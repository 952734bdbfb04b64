import type { Word } from 'hangman-core'
import { forwardRef, memo, type ForwardRefExoticComponent, type ReactElement, type RefAttributes } from 'react'
import { Board, type BoardProps } from '../board/board.js'
import type { ControlsProps } from '../controls/controls-props.js'
import { Controls } from '../controls/controls.js'
import { Gallows, type GallowsProps } from '../gallows/gallows.js'
import type { HangmanGame, HangmanOptions, RemoteHangmanGame } from '../game/types.js'
import { useHangman } from '../game/use-hangman.js'
import { Hint, type HintProps } from '../hint/hint.js'
import { Keyboard, type KeyboardProps } from '../keyboard/keyboard.js'
import { MaskedWord } from '../masked-word/masked-word.js'
import { Progress } from '../progress/progress.js'
import { Score } from '../score/score.js'
import { Speak, type SpeakProps } from '../speak/speak.js'
import { Timer } from '../timer/timer.js'
import { Ending } from './ending.js'
import { withoutOptions } from './without-options.js'

/**
 * The props of {@link Hangman}: the options of `useHangman` and of every part. DOM attributes go to the root element.
 */
export interface HangmanProps<W extends Word = Word>
  extends
    HangmanOptions<W>,
    Omit<BoardProps<W>, 'game' | 'children' | 'locale' | 'alphabet'>,
    Pick<GallowsProps, 'figure'>,
    Pick<HintProps, 'showHint' | 'hintLang' | 'defaultOpen' | 'onOpen'>,
    Pick<KeyboardProps, 'layout'>,
    Pick<ControlsProps, 'allowSolve' | 'allowReveal' | 'confirmGiveUp'> {
  /**
   * A game from your own `useHangman` call, so that you can use its actions. The hook's options are then ignored here,
   * except `locale`.
   */
  game?: HangmanGame<W>
  /** In a game with `rounds`, shows which word is on screen: "Word 2 of 10". */
  showProgress?: boolean
  /** When a game with `rounds` ends, shows the results and a button to replay the lost words. */
  showSummary?: boolean
  /** Shows a button that speaks the word: only `'after'` the round, or also during it, as the `'clue'`. */
  speak?: SpeakProps['when']
}

// Memoized, because most moves do not change their props.
const MemoScore = memo(Score)
const MemoGallows = memo(Gallows)
const MemoHint = memo(Hint)

/**
 * A complete game. It combines `useHangman` and the parts, which you can also arrange yourself.
 *
 * ```tsx
 * <Hangman words={['react', { word: 'crème brûlée', hint: 'Dessert' }]} />
 * ```
 */
export const Hangman = forwardRef<HTMLDivElement, HangmanProps>(function Hangman(props, ref) {
  const { showHint, hintLang, defaultOpen, onOpen, allowSolve, allowReveal, confirmGiveUp, ...others } =
    withoutOptions(props)
  const { figure, layout, showProgress, showSummary, speak, ...board } = others
  const ownGame = useHangman(props.game ? {} : props)
  const game = props.game ?? ownGame
  const isEnding = showSummary && game.finished

  return (
    <Board data-whole {...board} ref={ref} game={game} locale={props.locale}>
      {showProgress && <Progress />}
      <div className="hangman-layout">
        <MemoScore wins={game.wins} losses={game.losses} lives={game.lives} />
        <MemoGallows wrong={game.wrong} maxWrong={game.maxWrong} status={game.status} figure={figure} />
        {(props.game || props.timeLimitMs !== undefined) && <Timer />}
        <MaskedWord />
        <MemoHint
          hint={game.hint}
          category={game.category}
          clue={game.clue}
          showHint={showHint}
          hintLang={hintLang}
          defaultOpen={defaultOpen}
          onOpen={onOpen}
        />
        {speak && <Speak when={speak} />}
        <Keyboard layout={layout} />
        <Controls
          game={isEnding ? { ...game, restart: undefined } : game}
          allowSolve={allowSolve}
          allowReveal={allowReveal}
          confirmGiveUp={confirmGiveUp}
        />
        {isEnding && <Ending game={game} />}
      </div>
    </Board>
  )
  // forwardRef drops the type parameter, so the second signature restores it. The first accepts a remote game.
}) as ((
  props: Omit<HangmanProps, 'game'> & { game: RemoteHangmanGame } & RefAttributes<HTMLDivElement>,
) => ReactElement) &
  (<W extends Word = Word>(props: HangmanProps<W> & RefAttributes<HTMLDivElement>) => ReactElement) &
  ForwardRefExoticComponent<HangmanProps & RefAttributes<HTMLDivElement>>
