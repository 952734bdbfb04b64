/** Elements that handle typing themselves. */
const FIELD =
  'textarea,select,input:not([type=checkbox],[type=radio],[type=button],[type=submit],[type=range]),' +
  '[contenteditable]:not([contenteditable=false]),[role$=box]:not([role=checkbox]),[role=option],[role^=menu]'

/** Overlays, which own the keyboard while they are open. */
const OVERLAY = 'dialog,[role$=dialog],[popover]'

/** The elements that an event passes through, innermost first, across open shadow roots. */
export const pathOf = (event: Event): Element[] =>
  event.composedPath().filter((target): target is Element => 'matches' in target)

/** An element and its ancestors, innermost first, across shadow roots. */
export function ancestryOf(element: Element | null | undefined): Element[] {
  if (!element) return []
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host
  return [element, ...ancestryOf(parent)]
}

/** Whether a key was pressed in a field, menu or dialog. One that contains the board does not count. */
export function isTakenElsewhere(event: KeyboardEvent, board: Element): boolean {
  const around = ancestryOf(board)
  const path = pathOf(event).filter((element) => !around.includes(element))
  // The innermost target is a custom element only if its shadow root is closed, and then the focus may be in a field.
  if (path[0]?.localName.includes('-')) return true
  return path.some((element) => element.matches(`${FIELD},${OVERLAY}`))
}

function isShortcut(event: KeyboardEvent): boolean {
  const { key, ctrlKey, altKey, metaKey } = event
  if (metaKey) return true
  if (event.getModifierState('AltGraph')) return false
  if (!altKey) return ctrlKey
  // AltGr reports Ctrl+Alt on Windows, and Option types ą and ґ on a Mac. Elsewhere, Alt and a plain Cyrillic or
  // Greek letter opens a menu.
  const typesLetters = ctrlKey || /Mac|iPad|iPhone/.test(navigator.platform)
  return !(typesLetters ? /\P{ASCII}/u : /[À-ɏ]/).test(key)
}

/** Whether a key press types a letter. A shortcut, a dead key, a composition and a held key do not. */
export function typesLetter(event: KeyboardEvent): boolean {
  const isLetter = /^\p{L}\p{M}*$/u.test(event.key)
  return isLetter && !event.isComposing && !event.repeat && !isShortcut(event)
}
