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

/** The props of {@link Hangman}: the options of the hook and of every part. DOM attributes go to the root. */
export interface HangmanProps<W extends Word = Word>
  extends
    HangmanOptions<W>,
    Omit<BoardProps<W>, 'game' | 'children' | 'locale' | 'alphabet'>,
    Pick<GallowsProps, 'figure'>,
    Pick<HintProps, 'showHint' | 'hintLang' | 'defaultOpen' | 'onOpen'>,
    Pick<KeyboardProps, 'layout'>,
    Pick<ControlsProps, 'allowSolve' | 'allowReveal' | 'confirmGiveUp'> {
  /** A game that you run yourself with `useHangman`, to reach its actions. Of the hook's options, only `locale` is then read here. */
  game?: HangmanGame<W>
  /** In a game with `rounds`, shows which word is on screen: "Word 2 of 10". */
  showProgress?: boolean
  /** Once a game with `rounds` is finished, lists its words and offers to replay the lost ones. */
  showSummary?: boolean
  /** Offers a button that says the word: `'after'` the round, or all along, as the `'clue'`. */
  speak?: SpeakProps['when']
}

// Most moves change none of their props.
const SteadyScore = memo(Score)
const SteadyGallows = memo(Gallows)
const SteadyHint = memo(Hint)

/**
 * A whole game. It is only `useHangman` and the parts, which you can also arrange yourself.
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
        <SteadyScore wins={game.wins} losses={game.losses} lives={game.lives} />
        <SteadyGallows wrong={game.wrong} maxWrong={game.maxWrong} status={game.status} figure={figure} />
        {(props.game || props.timeLimitMs !== undefined) && <Timer />}
        <MaskedWord />
        <SteadyHint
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
  // forwardRef forgets a type parameter, so the second signature gives it back. The first takes a game in a room.
}) as ((
  props: Omit<HangmanProps, 'game'> & { game: RemoteHangmanGame } & RefAttributes<HTMLDivElement>,
) => ReactElement) &
  (<W extends Word = Word>(props: HangmanProps<W> & RefAttributes<HTMLDivElement>) => ReactElement) &
  ForwardRefExoticComponent<HangmanProps & RefAttributes<HTMLDivElement>>
