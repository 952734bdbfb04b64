// These animations run on every move. They use the Web Animations API, because a CSS animation fires events that React
// always listens to, which costs an extra frame for each key press.

let allowsMotion: MediaQueryList | undefined

const entrance = (from: Keyframe, timing: KeyframeAnimationOptions) => (element: Element | null) => {
  allowsMotion ??= globalThis.matchMedia?.('(prefers-reduced-motion: no-preference)')
  if (allowsMotion?.matches) element?.animate?.([{ ...from, offset: 0 }], timing)
}

/** A `ref` callback that animates a letter dropping onto its blank. */
export const dropIn = entrance(
  { opacity: 0, transform: 'translateY(-0.5em)' },
  { id: 'hangman-drop', duration: 350, easing: 'cubic-bezier(0.3, 1.5, 0.6, 1)' },
)

/**
 * A `ref` callback that fades in a stroke of the figure. It does not move it, because a transform inside an SVG causes
 * a layout.
 */
export const fadeIn = entrance({ opacity: 0 }, { id: 'hangman-appear', duration: 500, easing: 'ease-out' })
