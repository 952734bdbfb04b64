import type { HangmanSlot, Word } from 'hangman-core'

/**
 * The word as normal text, once no slot is hidden. It prefers the answer, since Korean syllables cannot be rebuilt from
 * the slots.
 */
export function joinedText(slots: readonly HangmanSlot[], answer: Word | undefined): string {
  const shown = slots.flatMap((slot) => (slot.state === 'hidden' ? [] : slot.char))
  return shown.length > 0 && shown.length === slots.length ? (answer?.word ?? shown.join('')) : ''
}
