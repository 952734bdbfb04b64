import { HIDDEN, type Clues } from './clues.js'
import type { Lexicon, Shelf } from './lexicon.js'

/** Some of the words of a shelf. */
export interface Matches {
  shelf: Shelf
  /** Their places on the shelf, in order. */
  rows: number[]
}

const EMPTY: Shelf = { words: [], width: 0, letters: new Uint16Array() }

/** The dictionary's words that agree with every clue. */
export function findMatches(lexicon: Lexicon, { shape, pattern, open }: Clues): Matches {
  const shelf = lexicon.get(shape) ?? EMPTY
  const { words, width, letters } = shelf
  // One known letter turns most words away at a glance.
  const anchor = pattern.findIndex((letter) => letter !== HIDDEN)
  const anchored = pattern[anchor]
  const rows: number[] = []
  for (let row = 0, start = 0; row < words.length; row++, start += width) {
    if (anchor >= 0 && letters[start + anchor] !== anchored) continue
    let at = 0
    while (at < width && (pattern[at] === HIDDEN ? open[letters[start + at]!] : pattern[at] === letters[start + at]))
      at++
    if (at === width) rows.push(row)
  }
  return { shelf, rows }
}

/** The matches as the dictionary spells them. */
export const wordsOf = ({ shelf, rows }: Matches): string[] => rows.map((row) => shelf.words[row]!)

/** For each letter of an alphabet, the share of the matches that have it. */
export function sharesOf({ shelf: { width, letters }, rows }: Matches, size: number): number[] {
  const counts = new Int32Array(size)
  const lastRow = new Int32Array(size).fill(-1)
  for (const row of rows) {
    for (let at = row * width; at < (row + 1) * width; at++) {
      const letter = letters[at]!
      if (lastRow[letter] !== row) counts[letter]!++
      lastRow[letter] = row
    }
  }
  return Array.from(counts, (count) => count && count / rows.length)
}
