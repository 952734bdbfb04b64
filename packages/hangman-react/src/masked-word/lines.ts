import type { HangmanSlot } from 'hangman-core'
import { isSpace } from './pattern.js'

/** The word widths, in slots, that the stylesheet has a font size for. They are fixed steps, to avoid inline styles. */
const WIDTHS = [6, 8, 10, 12, 15, 20, 30]
/** A longer word may wrap, or its letters would be tiny. */
const LONGEST_UNBROKEN = 15

const isDigit = (slot: HangmanSlot | undefined) => slot?.state === 'given' && /\p{Nd}/u.test(slot.char)

/** Groups slots into words, each with the space after it, so that a phrase breaks between its words. */
export function wordsOf(slots: readonly HangmanSlot[]): HangmanSlot[][] {
  const words: HangmanSlot[][] = [[]]
  for (const slot of slots) {
    words.at(-1)?.push(slot)
    if (isSpace(slot)) words.push([])
  }
  return words
}

/** Groups a word's slots into numbers, such as 2025 or 3.14, and what lies between them. */
export function numbersIn(word: readonly HangmanSlot[]): { isNumber: boolean; slots: HangmanSlot[] }[] {
  const groups: { isNumber: boolean; slots: HangmanSlot[] }[] = []
  for (const [place, slot] of word.entries()) {
    const isNumber = isDigit(slot) || (slot.state === 'given' && isDigit(word[place - 1]) && isDigit(word[place + 1]))
    const last = groups.at(-1)
    if (last?.isNumber === isNumber) last.slots.push(slot)
    else groups.push({ isNumber, slots: [slot] })
  }
  return groups
}

const stepFor = (width: number) => WIDTHS.find((step) => step >= width)

/** A phrase's width in slots, on one line and on two lines. A width above the largest step is `undefined`. */
export function widthsOf(words: readonly HangmanSlot[][]): { oneLine?: number; twoLines?: number } {
  const total = words.flat().length
  let narrowest = total
  let firstLine = 0
  for (const word of words) {
    firstLine += word.length
    narrowest = Math.min(narrowest, Math.max(firstLine, total - firstLine))
  }
  if (words.some((word) => word.length > LONGEST_UNBROKEN)) narrowest = Math.min(narrowest, Math.ceil(total / 2))
  return { oneLine: stepFor(total), twoLines: stepFor(narrowest) }
}
