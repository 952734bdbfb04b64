import { pathOf } from './typed-letter.js'

/** A slow double tap takes 600 ms. */
const SECOND_PRESS_MS = 800
const CONTROL =
  'button,a,label,select,summary,[role=button],[role=checkbox],[role=switch],[role=tab],' +
  'input:is([type=checkbox],[type=radio],[type=button],[type=submit],[type=reset],[type=file])'

interface Press {
  control: Element | undefined
  time: number
}

function controlOf(event: Event): Element | undefined {
  const control = pathOf(event).find((element) => element.matches(CONTROL))
  // A click on a label is a click on its field.
  return (control as HTMLLabelElement | undefined)?.control ?? control
}

/** Whether a press quickly follows the previous one, and hits either a different control or one with `data-costly`. */
function isSecondPress(event: Event, last: Press, area: Element): boolean {
  const control = controlOf(event)
  if (!control || event.timeStamp - last.time > SECOND_PRESS_MS || !pathOf(event).includes(area)) return false
  return control !== last.control || control.hasAttribute('data-costly')
}

function drop(event: Event): void {
  // On mousedown, this keeps the focus off the control too.
  event.preventDefault()
  event.stopPropagation()
}

function listen(area: Element, types: string[], listener: (event: MouseEvent | KeyboardEvent) => void): () => void {
  const page = area.ownerDocument
  for (const type of types) page.addEventListener(type, listener as EventListener, true)
  return () => {
    for (const type of types) page.removeEventListener(type, listener as EventListener, true)
  }
}

/**
 * Ignores a quick second tap at the position of the first tap's control. Returns a function that removes the listeners.
 */
export function guardTaps(area: Element): () => void {
  let last: (Press & { box: DOMRect; scroll?: number }) | undefined
  const scrollOf = () => area.ownerDocument.documentElement.scrollTop
  const isInside = ({ clientX: x, clientY: y }: MouseEvent, { left, right, top, bottom }: DOMRect) =>
    x > left && x < right && y > top && y < bottom

  return listen(area, ['mousedown', 'click', 'keydown'], (event) => {
    // With a key press or a scroll between them, two taps are not a double tap.
    const hasScrolled = last?.scroll !== undefined && last.scroll !== scrollOf() && last.control?.isConnected
    if ('key' in event || event.detail === 0 || hasScrolled) last = undefined
    if ('key' in event || event.detail === 0) return
    if (last && isInside(event, last.box) && isSecondPress(event, last, area)) return drop(event)
    if (event.type !== 'click') return
    const box = pathOf(event)
      .find((element) => element.matches(CONTROL))
      ?.getBoundingClientRect()
    const tap: typeof last = box && { control: controlOf(event), box, time: event.timeStamp }
    last = tap
    // The tap itself may scroll the page.
    if (tap) setTimeout(() => (tap.scroll = scrollOf()))
  })
}

/** Ignores a quick second Enter or Space on the control that has the focus after the first press. */
function guardKeys(area: Element): () => void {
  let last: (Press & { click: Event }) | undefined

  return listen(area, ['keydown', 'click', 'focusin'], (event) => {
    if (event.type === 'focusin') {
      // The press itself may move the focus while its click is dispatched. Any later change comes from the player.
      if (last?.click.eventPhase === Event.NONE) last = undefined
    } else if (!('key' in event)) {
      last = { control: controlOf(event), time: event.timeStamp, click: event }
    } else if (event.key !== 'Enter' && event.key !== ' ') {
      last = undefined
    } else if (last && isSecondPress(event, event.repeat ? { ...last, time: event.timeStamp } : last, area)) {
      drop(event)
    }
  })
}

/**
 * Prevents a double tap, or a double Enter or Space, from also pressing a control that the first press has just shown
 * or focused. A `<Board>` already does this for its own controls.
 *
 * Call it on a larger area if your own button, such as "Start", shows a game. A second press on the same control still
 * works, unless that control has the attribute `data-costly`.
 *
 * @returns A function that removes the listeners.
 */
export function ignoreSecondTaps(area: Element): () => void {
  const stops = [guardTaps(area), guardKeys(area)]
  return () => stops.forEach((stop) => stop())
}
