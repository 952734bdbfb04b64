/** Moves the focus from a button to its game, or to its part if that stands alone. */
function stepBackFrom(button: HTMLElement): void {
  const home =
    button.closest<HTMLElement>('.hangman') ?? button.closest<HTMLElement>('.hangman-controls, .hangman-summary')
  if (!home) return
  if (!home.hasAttribute('tabindex')) home.tabIndex = -1
  home.focus({ preventScroll: true })
}

/**
 * The handler for a button that goes when it is pressed, or that costs a life. It first takes the focus off the button,
 * so that typing goes on and a second Enter or Space presses nothing.
 */
export const steppingBack = (action: () => void) => (button: HTMLElement) => {
  stepBackFrom(button)
  action()
}
