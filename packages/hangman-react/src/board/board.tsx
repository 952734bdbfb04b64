import type { HangmanView, Word } from 'hangman-core'
import { forwardRef, useEffect, useId, useImperativeHandle, useMemo, useRef, useState } from 'react'
import type { ForwardRefExoticComponent, ReactElement, ReactNode, RefAttributes } from 'react'
import type { HangmanGame } from '../game/types.js'
import { BoardContext, GameContext, type BoardGame, type SpokenClue } from '../part/board-context.js'
import type { Components } from '../part/components.js'
import { keyFor } from '../part/key-for.js'
import { LanguageContext, useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { roundOf } from '../part/use-round-state.js'
import { Announcer, type Repeat } from './announcer.js'
import { guardTaps } from './second-taps.js'
import { useKeptFocus } from './use-kept-focus.js'
import { markSeen } from './use-page-keys.js'
import { useSounds } from './use-sounds.js'
import { usePauseOutOfView, useWaitForStart } from './use-timer-pauses.js'
import { useTyping } from './use-typing.js'

/** The props of {@link Board}. */
export interface BoardProps<W extends Word = Word> extends PartProps {
  /**
   * The result of `useHangman`, or any view with the actions that you want to offer. Parts without data props read it.
   */
  game: HangmanView &
    Partial<Pick<HangmanGame<W>, 'guess' | 'locale' | 'roundId' | 'current' | 'paused' | 'loading'>> &
    Partial<Pick<HangmanGame<W>, 'solve' | 'reveal' | 'surrender' | 'restart' | 'retry'>> & {
      newWord?: (word: never) => void
    }
  /** Disables the keys, typing and buttons. Moves are still announced. Use it during another player's turn. */
  disabled?: boolean
  /** The timer waits for a "Start" button. The word and its clues are hidden until then, and while the game is paused. */
  waitForStart?: boolean
  /**
   * Where to listen for the physical keyboard: while the game has `'focus'`, on the whole `'page'`, or not at all.
   * Typing in text fields and keyboard shortcuts are never captured.
   * @defaultValue `'focus'`
   */
  captureKeys?: 'focus' | 'page' | 'off'
  /** Focuses the game on mount, so that the player can type right away. */
  autoFocus?: boolean
  /** Plays a short, soft sound for each move. */
  sounds?: boolean
  /**
   * Your own components for the keys, buttons and clue. Define them at module level, so that they do not remount on
   * each render.
   */
  components?: Components<W>
  /** The parts, in any order, and any other content. */
  children?: ReactNode
}

/**
 * The root of a game. It lays out its parts, provides the game to them, handles the physical keyboard and announces
 * each move to screen readers.
 */
export const Board = forwardRef<HTMLDivElement, BoardProps>(function Board(props, ref) {
  const [language, ownProps] = useLanguage({
    ...props,
    locale: props.locale ?? props.game.locale,
    alphabet: props.alphabet ?? props.game.alphabet,
  })
  const { game: view, captureKeys = 'focus', disabled, waitForStart, autoFocus, sounds, ...others } = ownProps
  const { components, children, ...rest } = others
  const game = view as BoardGame
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => root.current!, [])
  const descriptionId = useId()
  const [clue, setClue] = useState<SpokenClue>()
  const [repeat, setRepeat] = useState<Repeat>()
  const start = useWaitForStart(game, waitForStart)
  const isOff = disabled || game.paused || (game.status === 'playing' && game.canMove === false)
  const isPlaying = game.status === 'playing' && !start

  function playTyped(letter: string): void {
    const key = keyFor(letter, game)
    if (key && key.state !== 'unused') setRepeat({ letter: key.letter })
    game.guess?.(letter)
  }

  const canType = isPlaying && !isOff && game.guess !== undefined
  const onKey = useTyping(root, {
    captureKeys,
    alphabet: game.alphabet,
    isPlaying,
    guess: canType ? playTyped : undefined,
  })
  const focus = useKeptFocus(root, autoFocus, captureKeys !== 'off')
  useEffect(() => (root.current ? guardTaps(root.current) : undefined), [])
  usePauseOutOfView(root, game)
  useSounds(game, sounds)

  const { maxWrong, current, answer, loading } = game
  const round = game.status === 'idle' ? undefined : roundOf(game)
  const isHidden = waitForStart && game.status === 'playing' && (game.paused || !isPlaying)
  const facts = useMemo(
    () => ({ round, maxWrong, current, answer, isOff, loading, isHidden, start, components, descriptionId, setClue }),
    [round, maxWrong, current, answer, isOff, loading, isHidden, start, components, descriptionId],
  )

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys offer all that typing does
    <div
      role="group"
      aria-label={language.label('game')}
      tabIndex={-1}
      data-status={game.status}
      data-paused={game.paused || undefined}
      data-disabled={disabled || undefined}
      {...language.labelsIn}
      {...rest}
      ref={root}
      className={classes('hangman', rest)}
      onKeyDownCapture={(event) => {
        rest.onKeyDownCapture?.(event)
        markSeen(event.nativeEvent)
      }}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event)
        if (onKey(event.nativeEvent)) event.stopPropagation()
      }}
      onFocus={(event) => {
        rest.onFocus?.(event)
        focus.onFocus(event)
      }}
      onBlur={(event) => {
        rest.onBlur?.(event)
        focus.onBlur(event)
      }}
      onClickCapture={(event) => {
        rest.onClickCapture?.(event)
        focus.onClickCapture(event)
      }}
    >
      <LanguageContext.Provider value={language}>
        <BoardContext.Provider value={facts}>
          <GameContext.Provider value={game}>{children}</GameContext.Provider>
        </BoardContext.Provider>
      </LanguageContext.Provider>
      <Announcer
        game={game}
        language={language}
        clue={clue}
        repeat={repeat}
        isWaiting={start !== undefined}
        hasFocus={focus.hasFocus}
        descriptionId={descriptionId}
      />
    </div>
  )
  // forwardRef drops the type parameter, so the first signature restores it.
}) as (<W extends Word = Word>(props: BoardProps<W> & RefAttributes<HTMLDivElement>) => ReactElement) &
  ForwardRefExoticComponent<BoardProps & RefAttributes<HTMLDivElement>>
