import type { Matches } from './matches.js'

/** The maximum number of letters in a table, since a set of letters is stored as a bit mask. */
export const MAX_LETTERS = 31

/** How each letter splits the matching words into families. Words and letters are passed as indexes. */
export interface Families {
  /** Counts the words that contain each letter. Letters in the bit mask `played` count as absent. */
  count: (words: readonly number[], played: number) => number[]
  /** Groups words by the slots that a letter fills. The first group has the words without the letter. */
  split: (words: readonly number[], letter: number) => number[][]
}

/** Precomputes where each word has each letter, so that the search can split words quickly. */
export function tabulate({ shapeGroup, rows }: Matches, letters: readonly number[]): Families {
  const bits = new Int32Array(rows.length)
  const families = letters.map(() => new Int32Array(rows.length))
  const indexes = new Map(letters.map((letter, index) => [letter, index]))
  // A family is a set of slots. Family 0 is the empty one, and each other is an earlier family plus one slot.
  const numbers = new Map<number, number>()
  rows.forEach((row, word) => {
    for (let slot = 0; slot < shapeGroup.width; slot++) {
      const letter = indexes.get(shapeGroup.letters[row * shapeGroup.width + slot]!)
      if (letter === undefined) continue
      const name = families[letter]![word]! * shapeGroup.width + slot
      if (!numbers.has(name)) numbers.set(name, numbers.size + 1)
      families[letter]![word] = numbers.get(name)!
      bits[word]! |= 1 << letter
    }
  })
  const none = letters.map(() => 0)
  const places = new Int32Array(numbers.size + 1)

  return {
    count(words, played) {
      const counts = none.slice()
      for (const word of words) {
        for (let rest = bits[word]! & ~played; rest; rest &= rest - 1) counts[31 - Math.clz32(rest & -rest)]!++
      }
      return counts
    },
    split(words, letter) {
      const familyOf = families[letter]!
      const groups: number[][] = [[]]
      for (const word of words) {
        const family = familyOf[word]!
        if (family && !places[family]) places[family] = groups.push([word]) - 1
        else groups[places[family]!]!.push(word)
      }
      for (let group = 1; group < groups.length; group++) places[familyOf[groups[group]![0]!]!] = 0
      return groups
    },
  }
}
