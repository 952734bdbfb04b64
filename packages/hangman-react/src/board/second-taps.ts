import { pathOf } from './typed-letter.js'

/** A slow double tap takes 600 ms. */
const SECOND_TAP_MS = 800
const CONTROL = 'button,a,[role=button]'

interface Tap {
  control: Element
  box: DOMRect
  time: number
}

const controlOf = (event: Event) => pathOf(event).find((element) => element.matches(CONTROL))

/** Whether a tap lands just after the last one, where its button was, on another or on one that would cost again. */
function isSecondTap(event: MouseEvent, { control, box, time }: Tap): boolean {
  const { clientX: x, clientY: y } = event
  if (event.timeStamp - time > SECOND_TAP_MS) return false
  if (x <= box.left || x >= box.right || y <= box.top || y >= box.bottom) return false
  const now = controlOf(event)
  return now !== undefined && (now !== control || now.hasAttribute('data-costly'))
}

/**
 * Drops the second half of a double tap, where the first has put another button under the finger. A `<Board>` does so
 * for itself. Call this for a wider area if a button of your own, such as "Start", brings a game on screen.
 * A second tap on the same button passes, unless that button has the attribute `data-costly`.
 *
 * @returns The function that stops it.
 */
export function ignoreSecondTaps(area: Element): () => void {
  const page = area.ownerDocument
  let last: Tap | undefined

  function onPress(event: MouseEvent | KeyboardEvent): void {
    if ('key' in event || event.detail === 0) {
      // With the keyboard used between them, two taps are not a double tap.
      last = undefined
    } else if (last && isSecondTap(event, last) && pathOf(event).includes(area)) {
      // On mousedown, this keeps the focus off the button too.
      event.preventDefault()
      event.stopPropagation()
    } else if (event.type === 'click') {
      const control = controlOf(event)
      last = control && { control, box: control.getBoundingClientRect(), time: event.timeStamp }
    }
  }

  const types = ['mousedown', 'click', 'keydown'] as const
  for (const type of types) page.addEventListener(type, onPress, true)
  return () => {
    for (const type of types) page.removeEventListener(type, onPress, true)
  }
}
