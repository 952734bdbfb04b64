import { useState, type PointerEvent } from 'react'

/** How far a finger may move, in pixels, for the touch to still count as a tap. */
const TAP_SLACK = 16

interface Touch {
  letter: string | undefined
  x: number
  y: number
  overlaps: boolean
}

/**
 * Browsers fire no click while two fingers are down, so fast two-thumb typing would lose both letters. This hook
 * handles overlapping taps through pointer events. Other taps still use click.
 */
export function useOverlappingTaps(press: (letter: string) => void) {
  const [touches] = useState(() => new Map<number, Touch>())

  return {
    onPointerDown({ pointerType, pointerId, isPrimary, target, clientX: x, clientY: y }: PointerEvent): void {
      if (pointerType !== 'touch') return
      if (isPrimary) touches.clear()
      for (const touch of touches.values()) touch.overlaps = true
      const letter = (target as Element).closest<HTMLElement>('[data-letter]')?.dataset.letter
      touches.set(pointerId, { letter, x, y, overlaps: !isPrimary })
    },
    /** A touch that scrolls or zooms fires pointercancel instead. */
    onPointerUp({ pointerId, clientX, clientY }: PointerEvent): void {
      const touch = touches.get(pointerId)
      touches.delete(pointerId)
      if (!touch?.overlaps || touch.letter === undefined) return
      if (Math.hypot(clientX - touch.x, clientY - touch.y) <= TAP_SLACK) press(touch.letter)
    },
  }
}
