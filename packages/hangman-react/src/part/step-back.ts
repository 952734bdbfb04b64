/**
 * Moves the focus off a button that is about to go, to its game, or to its part if that stands alone. There, typing
 * goes on, and a second Enter or Space presses nothing.
 */
export function stepBackFrom(button: HTMLElement): void {
  const home =
    button.closest<HTMLElement>('.hangman') ?? button.closest<HTMLElement>('.hangman-controls, .hangman-summary')
  if (!home) return
  if (!home.hasAttribute('tabindex')) home.tabIndex = -1
  home.focus({ preventScroll: true })
}
