import type { HangmanSlot } from 'hangman-core'
import type { Language } from '../part/language.js'

/** Whether a slot is the gap between two words. */
export const isSpace = (slot: HangmanSlot): boolean => slot.state === 'given' && !slot.char.trim()

/** Puts signs on a dotted circle, the usual placeholder for their letter. */
export const onPlaceholder = (signs: string): string => `◌${signs}`

/** A joiner only affects how the letters beside it are drawn, so it is not spoken. */
const isSilent = (slot: HangmanSlot) => slot.state === 'given' && /^\p{Cf}$/u.test(slot.char)

/** The word as a screen reader should say it: "blank, A, blank". */
export function spokenPattern(slots: readonly HangmanSlot[], { label, cased }: Language): string {
  return slots
    .filter((slot) => !isSilent(slot))
    .map((slot) => {
      if (slot.state === 'hidden') return slot.signs ? `${label('blank')} ${slot.signs}` : label('blank')
      if (isSpace(slot)) return label('space')
      return slot.state === 'missed' ? label('missed', { letter: cased(slot.char) }) : cased(slot.char)
    })
    .join(', ')
}
