import { useRef, useState, type FocusEvent, type MouseEvent, type RefObject } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'
import { markUsed } from './use-page-keys.js'

/**
 * Keeps the focus inside a board, so that typing keeps working. Returns event handlers for the board.
 *
 * @param capturesKeys - Whether the board handles typing. If so, it forwards its focus to the keyboard.
 */
export function useKeptFocus(
  root: RefObject<HTMLElement | null>,
  autoFocus: boolean | undefined,
  capturesKeys: boolean,
) {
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
      // Move the focus to the keyboard's toolbar. On a group, a screen reader stays in browse mode and treats letters
      // as its own shortcuts. Skip this if the app made the board a tab stop, or Shift+Tab could never leave it.
      if (target !== board || !capturesKeys || board.tabIndex >= 0) return
      board.querySelector<HTMLElement>('.hangman-keyboard')?.focus({ preventScroll: true })
    },
    onBlur({ target, currentTarget, relatedTarget }: FocusEvent<HTMLElement>): void {
      const forget = () => {
        if (focused.current !== target || target.matches(':focus')) return
        focused.current = undefined
        setHasFocus(false)
      }
      // Chrome fires blur when an element is removed. React suppresses that event but Preact does not, so wait for the
      // render to end.
      if (!relatedTarget) return queueMicrotask(forget)
      focused.current = undefined
      if (!currentTarget.contains(relatedTarget)) setHasFocus(false)
    },
    /**
     * Use the capture phase, because the click's own handler may move the focus on purpose. React also sends clicks
     * from portals here.
     */
    onClickCapture({ currentTarget: board, nativeEvent }: MouseEvent<HTMLElement>): void {
      if (!focused.current && nativeEvent.composedPath().includes(board)) board.focus({ preventScroll: true })
    },
  }
}
