import type { HangmanSlot } from 'hangman-core'
import type { Language } from '../part/language.js'

/** Whether a slot is the gap between two words. */
export const isSpace = (slot: HangmanSlot): boolean => slot.state === 'given' && !slot.char.trim()

/** The word as a screen reader should say it: "blank, A, blank". */
export function spokenPattern(slots: readonly HangmanSlot[], { label, cased }: Language): string {
  return slots
    .map((slot) => {
      if (slot.state === 'hidden') return label('blank')
      if (isSpace(slot)) return label('space')
      return slot.state === 'missed' ? label('missed', { letter: cased(slot.char) }) : cased(slot.char)
    })
    .join(', ')
}
