import { useRef, type FocusEvent, type MouseEvent, type RefObject } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'
import { markUsed } from './use-page-keys.js'

/** Keeps the focus in a board, so that typing goes on. It gives the handlers that the board must call. */
export function useKeptFocus(root: RefObject<HTMLElement | null>, autoFocus: boolean | undefined) {
  const focused = useRef<Element>(undefined)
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
    onFocus(event: FocusEvent<HTMLElement>): void {
      focused.current = event.target
      markUsed(event.currentTarget)
    },
    onBlur({ target, relatedTarget }: FocusEvent<HTMLElement>): void {
      const forget = () => {
        if (focused.current === target && !target.matches(':focus')) focused.current = undefined
      }
      // Chrome blurs an element as it is removed. React hides that, and Preact does not, so the render ends first.
      if (relatedTarget) focused.current = undefined
      else queueMicrotask(forget)
    },
    /** Before the click's own handler, which may move the focus on purpose. A click in a portal comes here too. */
    onClickCapture({ currentTarget: board, nativeEvent }: MouseEvent<HTMLElement>): void {
      if (!focused.current && nativeEvent.composedPath().includes(board)) board.focus({ preventScroll: true })
    },
  }
}
