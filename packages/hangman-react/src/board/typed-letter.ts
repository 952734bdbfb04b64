// What takes typing for itself. The innermost target is a custom element only if its shadow root is closed, and
// then the focus may be in a field.
const FIELD =
  'textarea,select,input:not([type=checkbox],[type=radio],[type=button],[type=submit],[type=range]),' +
  '[contenteditable]:not([contenteditable=false]),[role=textbox],[role=searchbox],[role=combobox],[role=listbox],[role=menu]'

/** The elements that an event passes through, innermost first, across open shadow roots. */
export const pathOf = (event: Event): Element[] =>
  event.composedPath().filter((target): target is Element => 'matches' in target)

function isShortcut(event: KeyboardEvent): boolean {
  const { key, ctrlKey, altKey, metaKey } = event
  // AltGr reports Ctrl+Alt on Windows, and a Mac types ą and ß with Alt alone.
  const typesLetter = event.getModifierState('AltGraph') || (altKey && (ctrlKey ? /\P{ASCII}/u : /[À-ɏ]/).test(key))
  return metaKey || ((ctrlKey || altKey) && !typesLetter)
}

/** The letter that a key press means for a game: none for a shortcut, a dead key, or typing in a field. */
export function typedLetter(event: KeyboardEvent): string | undefined {
  const isLetter = /^\p{L}\p{M}*$/u.test(event.key)
  if (!isLetter || event.defaultPrevented || event.isComposing || event.repeat || isShortcut(event)) return undefined
  const path = pathOf(event)
  const inField = path[0]?.localName.includes('-') || path.some((element) => element.matches(FIELD))
  return inField ? undefined : event.key
}
