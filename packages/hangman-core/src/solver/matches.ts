import { HIDDEN, type Clues } from './clues.js'
import type { Lexicon, ShapeGroup } from './lexicon.js'

/** The words of one shape that match the clues. */
export interface Matches {
  shapeGroup: ShapeGroup
  /** Their indexes in the group, in order. */
  rows: number[]
}

const EMPTY: ShapeGroup = { words: [], width: 0, letters: new Uint16Array() }

/** The dictionary's words that agree with every clue. */
export function findMatches(lexicon: Lexicon, { shape, pattern, open }: Clues): Matches {
  const shapeGroup = lexicon.get(shape) ?? EMPTY
  const { words, width, letters } = shapeGroup
  // Checking one known letter first rejects most words quickly.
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
  return { shapeGroup, rows }
}

/** The matches as the dictionary spells them. */
export const wordsOf = ({ shapeGroup, rows }: Matches): string[] => rows.map((row) => shapeGroup.words[row]!)

/** For each letter of the alphabet, the fraction of the matches that contain it. */
export function sharesOf({ shapeGroup: { width, letters }, rows }: Matches, size: number): number[] {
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
