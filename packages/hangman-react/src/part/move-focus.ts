/** Moves the focus from a button to its Board or, outside a Board, to its part. */
function focusAround(button: HTMLElement): void {
  const parent =
    button.closest<HTMLElement>('.hangman') ?? button.closest<HTMLElement>('.hangman-controls, .hangman-summary')
  if (!parent) return
  if (!parent.hasAttribute('tabindex')) parent.tabIndex = -1
  parent.focus({ preventScroll: true })
}

/**
 * The handler for a button that disappears when it is pressed, or that costs a life. It first moves the focus off the
 * button, so that typing continues and a second Enter or Space presses nothing.
 */
export const moveFocusThen = (action: () => void) => (button: HTMLElement) => {
  focusAround(button)
  action()
}
