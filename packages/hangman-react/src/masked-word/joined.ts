import type { HangmanSlot, Word } from 'hangman-core'

/** A word in one piece, once no slot of it is hidden. Only the answer tells how jamo form syllables. */
export function joinedText(slots: readonly HangmanSlot[], answer: Word | undefined): string {
  const shown = slots.flatMap((slot) => (slot.state === 'hidden' ? [] : slot.char))
  return shown.length > 0 && shown.length === slots.length ? (answer?.word ?? shown.join('')) : ''
}
