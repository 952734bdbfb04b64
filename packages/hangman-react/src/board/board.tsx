import type { HangmanView, Word } from 'hangman-core'
import { forwardRef, useEffect, useImperativeHandle, useMemo, useRef } from 'react'
import type { ForwardRefExoticComponent, ReactElement, ReactNode, RefAttributes } from 'react'
import type { HangmanGame } from '../game/types.js'
import { BoardContext } from '../part/board-context.js'
import type { Components } from '../part/components.js'
import { LanguageContext, useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { roundOf } from '../part/use-round-state.js'
import { Announcer } from './announcer.js'
import { ignoreSecondTaps } from './second-taps.js'
import { useKeptFocus } from './use-kept-focus.js'
import { useSounds } from './use-sounds.js'
import { useTyping } from './use-typing.js'

/** The props of {@link Board}. */
export interface BoardProps<W extends Word = Word> extends PartProps {
  /** Any view, with the `guess` that physical keys call. */
  game: HangmanView & Partial<Pick<HangmanGame<W>, 'guess' | 'locale' | 'roundId' | 'current' | 'paused' | 'loading'>>
  /**
   * Where physical keys are heard: while the focus is in the game (`'focus'`), anywhere on the
   * `'page'`, or nowhere. Text fields and shortcuts are never captured.
   * @defaultValue `'focus'`
   */
  captureKeys?: 'focus' | 'page' | 'off'
  /** Takes the focus when it mounts, so that typing plays at once. */
  autoFocus?: boolean
  /** Plays a short, soft sound for each move. */
  sounds?: boolean
  /** Your own keys, buttons and clue. Define them outside the component that renders the game. */
  components?: Components<W>
  /** The parts, in any order, and anything else. */
  children?: ReactNode
}

/** The root of a game. It lays its parts out, gives them the language, hears physical keys and announces each move. */
export const Board = forwardRef<HTMLDivElement, BoardProps>(function Board(props, ref) {
  const [language, { game, captureKeys = 'focus', autoFocus, sounds, components, children, ...rest }] = useLanguage({
    ...props,
    locale: props.locale ?? props.game.locale,
    alphabet: props.alphabet ?? props.game.alphabet,
  })
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => root.current!, [])
  const isOn = game.status === 'playing' && !game.paused
  const onKey = useTyping(root, captureKeys, game.alphabet, isOn ? game.guess : undefined)
  const focus = useKeptFocus(root, autoFocus)
  useEffect(() => (root.current ? ignoreSecondTaps(root.current) : undefined), [])
  useSounds(game, sounds)

  const { maxWrong, current, answer, paused, loading } = game
  const round = game.status === 'idle' ? undefined : roundOf(game)
  const facts = useMemo(
    () => ({ round, maxWrong, current, answer, paused, loading, components }),
    [round, maxWrong, current, answer, paused, loading, components],
  )

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys offer all that typing does
    <div
      role="group"
      aria-label={language.label('game')}
      tabIndex={-1}
      data-status={game.status}
      data-paused={game.paused || undefined}
      {...language.labelsIn}
      {...rest}
      ref={root}
      className={classes('hangman', rest)}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event)
        onKey(event.nativeEvent)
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
        <BoardContext.Provider value={facts}>{children}</BoardContext.Provider>
      </LanguageContext.Provider>
      <Announcer view={game} language={language} />
    </div>
  )
  // forwardRef forgets a type parameter, so the first signature gives it back.
}) as (<W extends Word = Word>(props: BoardProps<W> & RefAttributes<HTMLDivElement>) => ReactElement) &
  ForwardRefExoticComponent<BoardProps & RefAttributes<HTMLDivElement>>
