// Every move starts one of these. They are not in the stylesheet, since a CSS animation sends events, which React
// listens to on every page, and that costs each key press a further frame.

let welcomesMotion: MediaQueryList | undefined

const entrance = (from: Keyframe, timing: KeyframeAnimationOptions) => (element: Element | null) => {
  welcomesMotion ??= globalThis.matchMedia?.('(prefers-reduced-motion: no-preference)')
  if (welcomesMotion?.matches) element?.animate?.([{ ...from, offset: 0 }], timing)
}

/** The `ref` of a letter that drops onto its blank. */
export const dropIn = entrance(
  { opacity: 0, transform: 'translateY(-0.5em)' },
  { id: 'hangman-drop', duration: 350, easing: 'cubic-bezier(0.3, 1.5, 0.6, 1)' },
)

/** The `ref` of a stroke of the figure. Inside an SVG even a transform costs a layout, so it only fades in. */
export const fadeIn = entrance({ opacity: 0 }, { id: 'hangman-appear', duration: 500, easing: 'ease-out' })
