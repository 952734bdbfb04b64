import type { KeyboardEvent } from 'react'

/** Moves the focus among the keys with the arrows, Home and End. Left and right follow the writing direction. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const keys = [...event.currentTarget.querySelectorAll('button')]
  const from = event.target as HTMLButtonElement
  const index = keys.indexOf(from)
  const right = event.currentTarget.dir === 'rtl' ? -1 : 1
  // Lines come from wrapping, so only the layout knows which key is above or below.
  const inColumn = (key: HTMLElement) =>
    key.offsetTop !== from.offsetTop && Math.abs(key.offsetLeft - from.offsetLeft) < key.offsetWidth
  const target = {
    ArrowRight: () => keys.at((index + right) % keys.length),
    ArrowLeft: () => keys.at((index - right) % keys.length),
    ArrowDown: () => keys.slice(index + 1).find(inColumn),
    ArrowUp: () => keys.slice(0, index).filter(inColumn).at(-1),
    Home: () => keys[0],
    End: () => keys.at(-1),
  }[event.key]
  if (!target || event.altKey || event.metaKey) return
  event.preventDefault()
  target()?.focus()
}
