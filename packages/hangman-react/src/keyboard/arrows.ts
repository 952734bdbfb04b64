import type { KeyboardEvent } from 'react'

/** Finds the nearest key on the line above or below. The keys wrap, so the lines have to be measured. */
function keyOnNextLine(keys: HTMLElement[], from: HTMLElement, step: number): HTMLElement | undefined {
  const origin = from.getBoundingClientRect()
  let nearest: HTMLElement | undefined
  let least = Infinity
  for (const key of keys) {
    const { x, y } = key.getBoundingClientRect()
    const lines = Math.round(((y - origin.y) * step) / origin.height)
    const distance = lines * 1e4 + Math.abs(x - origin.x)
    if (lines > 0 && distance < least) [nearest, least] = [key, distance]
  }
  return nearest
}

/**
 * Moves the focus among the keys with the arrows, Home and End. Left and right follow the writing direction. From the
 * toolbar itself, they lead to the key that is the tab stop.
 */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (!/^(Arrow|Home$|End$)/.test(event.key)) return
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return
  const keys = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-letter]:not(:disabled)')]
  const isOnToolbar = event.target === event.currentTarget
  const index = keys.findIndex((key) => (isOnToolbar ? key.tabIndex === 0 : key === event.target))
  const from = keys[index]
  if (!from) return

  const right = event.currentTarget.dir === 'rtl' ? -1 : 1
  const along = (step: number) => keys.at((index + step) % keys.length)
  const targets: Record<string, () => HTMLElement | undefined> = {
    ArrowRight: () => along(right),
    ArrowLeft: () => along(-right),
    ArrowDown: () => keyOnNextLine(keys, from, 1),
    ArrowUp: () => keyOnNextLine(keys, from, -1),
    Home: () => keys[0],
    End: () => keys.at(-1),
  }
  event.preventDefault()
  const target = isOnToolbar ? from : targets[event.key]?.()
  target?.focus()
}
