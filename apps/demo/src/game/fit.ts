/** The sizes that are tried for the hint, the picture and the word, as shares of the usual one. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5]

/**
 * A ref for the stage. It makes a long hint and a long phrase smaller until the keys are on the screen, which CSS
 * cannot do, as it does not know how many lines they take.
 */
export function keepFitted(stage: HTMLElement | null): (() => void) | undefined {
  if (!stage) return undefined
  const fit = () => {
    for (const scale of SCALES) {
      stage.style.setProperty('--fit', String(scale))
      if (stage.firstElementChild!.clientHeight <= stage.clientHeight + 1) return
    }
  }
  // Measuring forces a layout. In the next frame that is the frame's own, and not a part of the key press.
  let frame = 0
  const contents = new MutationObserver(() => {
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(fit)
  })
  const sizes = new ResizeObserver(fit)
  sizes.observe(stage)
  contents.observe(stage, { childList: true, characterData: true, subtree: true })
  return () => {
    cancelAnimationFrame(frame)
    sizes.disconnect()
    contents.disconnect()
  }
}
