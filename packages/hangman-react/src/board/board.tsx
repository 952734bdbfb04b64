import type { HangmanView } from 'hangman-core'
import { forwardRef, useEffect, useImperativeHandle, useMemo, useRef, type ReactNode } from 'react'
import type { HangmanGame } from '../game/types.js'
import { BoardContext, useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { roundOf } from '../part/use-round-state.js'
import { Announcer } from './announcer.js'
import { typedLetter } from './typed-letter.js'
import { markUsed, usePageKeys } from './use-page-keys.js'

/** The props of {@link Board}. */
export interface BoardProps extends PartProps {
  /** Any view, with the `guess` that physical keys call. */
  game: HangmanView & Partial<Pick<HangmanGame, 'guess' | 'locale' | 'roundId'>>
  /**
   * Where physical keys are heard: while the focus is in the game (`'focus'`, the default), anywhere on the
   * `'page'`, or nowhere. Text fields and shortcuts are never captured.
   */
  captureKeys?: 'focus' | 'page' | 'off'
  /** The parts, in any order, and anything else. */
  children?: ReactNode
}

const focus = (board: HTMLElement) => board.focus({ preventScroll: true })

/** The root of a game. It lays its parts out, gives them the language, hears physical keys and announces each move. */
export const Board = forwardRef<HTMLDivElement, BoardProps>(function Board(props, ref) {
  const [language, { game, captureKeys = 'focus', children, ...rest }] = useLanguage({
    ...props,
    locale: props.locale ?? props.game.locale,
    alphabet: props.alphabet ?? props.game.alphabet,
  })
  const { locale, alphabet, letterCase } = language
  const round = roundOf(game)
  const context = useMemo(() => ({ locale, alphabet, letterCase, round }), [locale, alphabet, letterCase, round])
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => root.current!, [])

  function onKey(event: KeyboardEvent) {
    const letter = captureKeys !== 'off' && game.status === 'playing' && typedLetter(event)
    if (!letter || !game.guess) return
    // Else Firefox may start a search of the page.
    event.preventDefault()
    game.guess(letter)
  }
  usePageKeys(root, captureKeys === 'page', onKey)

  // When the focused element is removed, the focus would fall to the body, and typing would stop.
  const focused = useRef<Element>(undefined)
  useEffect(() => {
    if (!root.current || focused.current?.isConnected !== false) return
    focused.current = undefined
    const { activeElement, body } = root.current.ownerDocument
    if (activeElement === body) focus(root.current)
  })

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys offer all that typing does
    <div
      role="group"
      aria-label={language.label('game')}
      tabIndex={-1}
      data-status={game.status}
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
        focused.current = event.target
        markUsed(event.currentTarget)
      }}
      onBlur={(event) => {
        rest.onBlur?.(event)
        focused.current = undefined
      }}
      onClickCapture={(event) => {
        rest.onClickCapture?.(event)
        // Before the click's own handler, which may move the focus on purpose. A click in a portal comes here too.
        const board = event.currentTarget
        if (!focused.current && event.nativeEvent.composedPath().includes(board)) focus(board)
      }}
    >
      <BoardContext.Provider value={context}>{children}</BoardContext.Provider>
      <Announcer view={game} language={language} />
    </div>
  )
})
