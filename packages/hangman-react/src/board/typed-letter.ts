// What takes typing for itself.
const FIELD =
  'textarea,select,input:not([type=checkbox],[type=radio]),[contenteditable],[role$=box],[role=option],[role^=menu]'

/** Whether a key press is a letter for a game, and not a shortcut, a dead key, or typing in a field. */
export function isForGame(event: KeyboardEvent): boolean {
  const { key, altKey } = event
  const target = event.composedPath()[0] as Element
  // AltGr reports Ctrl+Alt on Windows, and a Mac types ą and ß with Alt alone.
  const isTyping = event.getModifierState('AltGraph') || (altKey ? /[À-ɏ]/.test(key) : !event.ctrlKey)
  // The innermost target is a custom element only if its shadow root is closed, and then the focus may be in a field.
  const inField = target.localName?.includes('-') || target.matches?.(FIELD)
  return (
    /^\p{L}\p{M}*$/u.test(key) &&
    isTyping &&
    !(inField || event.metaKey || event.defaultPrevented || event.isComposing || event.repeat)
  )
}
