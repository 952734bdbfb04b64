import type { HangmanView } from 'hangman-core'
import { forwardRef, useEffect, useImperativeHandle, useRef, type ReactNode } from 'react'
import type { HangmanGame } from '../game/types.js'
import { BoardContext, usePart } from '../part/use-part.js'
import type { PartProps } from '../part/props.js'
import { useAnnouncer } from './announcer.js'
import { isForGame } from './typed-letter.js'
import { listenToPage, markUsed } from './page-keys.js'

/** The props of {@link Board}. */
export interface BoardProps extends PartProps {
  /** Any view, with the `guess` that physical keys call. */
  game: HangmanView & Partial<Pick<HangmanGame, 'guess' | 'locale'>>
  /**
   * Where physical keys are heard: while the focus is in the game (`'focus'`, the default), anywhere on the
   * `'page'`, or nowhere. Text fields and shortcuts are never captured.
   */
  captureKeys?: 'focus' | 'page' | 'off'
  /** The parts, in any order, and anything else. */
  children?: ReactNode
}

/** The root of a game. It lays its parts out, gives them the language, hears physical keys and announces each move. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, BoardProps>(function Board(props, ref) {
  const [language, { game, captureKeys, children, ...rest }] = usePart('hangman', {
    ...props,
    locale: props.locale ?? props.game.locale,
    alphabet: props.alphabet ?? props.game.alphabet,
  })
  const root = useRef<HTMLDivElement>(null)
  const focused = useRef<Element>(null)
  useImperativeHandle(ref, () => root.current!, [])
  const focus = () => root.current!.focus({ preventScroll: true })

  const onKey = (event: KeyboardEvent) => {
    if (captureKeys === 'off' || game.status !== 'playing' || !isForGame(event)) return
    // Else Firefox may start a search of the page.
    event.preventDefault()
    game.guess?.(event.key)
  }
  useEffect(() => {
    // When the focused element is removed, the focus falls to the body, and typing would stop.
    if (focused.current?.isConnected === false && document.activeElement === document.body) focus()
    return captureKeys === 'page' ? listenToPage(root.current!, onKey) : undefined
  })

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys offer all that typing does
    <div
      role="group"
      aria-label={language.label('game')}
      tabIndex={-1}
      data-status={game.status}
      {...rest}
      ref={root}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event)
        onKey(event.nativeEvent)
      }}
      onFocus={(event) => {
        rest.onFocus?.(event)
        focused.current = event.target
        markUsed(root.current!)
      }}
      onBlur={(event) => {
        rest.onBlur?.(event)
        focused.current = null
      }}
      onClickCapture={(event) => {
        rest.onClickCapture?.(event)
        // Before the click's own handler, which may move the focus on purpose.
        if (!focused.current) focus()
      }}
    >
      <BoardContext.Provider value={{ ...language, dealt: game.dealt }}>{children}</BoardContext.Provider>
      {useAnnouncer(game, language)}
    </div>
  )
})
