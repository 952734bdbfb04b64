import { useRef, useState, type FocusEvent, type MouseEvent, type RefObject } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'
import { markUsed } from './use-page-keys.js'

/**
 * Keeps the focus in a board, so that typing continues. It returns the handlers that the board must call.
 *
 * @param hearsKeys - Whether typing plays. The board then passes its focus on to its keys.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>, autoFocus: boolean | undefined, hearsKeys: boolean) {
  const focused = useRef<Element>(undefined)
  const [hasFocus, setHasFocus] = useState(false)
  const focusOnMount = useRef(autoFocus)

  useBeforePaint(() => {
    if (focusOnMount.current) root.current?.focus()
  }, [root])

  // When the focused element is removed or natively disabled, the focus would fall to the body.
  useBeforePaint(() => {
    const [board, last] = [root.current, focused.current]
    if (!board || !last) return
    const { activeElement, body } = board.ownerDocument
    if (last.isConnected ? last.matches(':disabled') : activeElement === body) board.focus({ preventScroll: true })
  })

  return {
    hasFocus,
    onFocus({ target, currentTarget: board }: FocusEvent<HTMLElement>): void {
      focused.current = target
      setHasFocus(true)
      markUsed(board)
      // On a group, a screen reader stays in browse mode and takes letters as its own shortcuts. On a toolbar it passes
      // them on. A board that the host has made a tab stop keeps the focus, or Shift+Tab could never leave it.
      if (target !== board || !hearsKeys || board.tabIndex >= 0) return
      board.querySelector<HTMLElement>('.hangman-keyboard')?.focus({ preventScroll: true })
    },
    onBlur({ target, currentTarget, relatedTarget }: FocusEvent<HTMLElement>): void {
      const forget = () => {
        if (focused.current !== target || target.matches(':focus')) return
        focused.current = undefined
        setHasFocus(false)
      }
      // Chrome blurs an element as it is removed. React hides that, and Preact does not, so the render ends first.
      if (!relatedTarget) return queueMicrotask(forget)
      focused.current = undefined
      if (!currentTarget.contains(relatedTarget)) setHasFocus(false)
    },
    /** Before the click's own handler, which may move the focus on purpose. A click in a portal comes here too. */
    onClickCapture({ currentTarget: board, nativeEvent }: MouseEvent<HTMLElement>): void {
      if (!focused.current && nativeEvent.composedPath().includes(board)) board.focus({ preventScroll: true })
    },
  }
}
