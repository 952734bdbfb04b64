import type { Matches } from './matches.js'

/** The most letters that a table can hold: one for each bit of a number. */
export const MAX_LETTERS = 31

/** How letters split some matches. A word is its place among the matches, and a letter its place among the letters. */
export interface Families {
  /** How many of these words have each letter. Played letters, given as bits, count as absent. */
  count: (words: readonly number[], played: number) => number[]
  /** The words that lack a letter, then each family of words that have it in the same slots. */
  split: (words: readonly number[], letter: number) => number[][]
}

/** Works out once where each word has each letter, so that a search can split the words again and again. */
export function tabulate({ shelf, rows }: Matches, letters: readonly number[]): Families {
  const bits = new Int32Array(rows.length)
  const families = letters.map(() => new Int32Array(rows.length))
  const indexes = new Map(letters.map((letter, index) => [letter, index]))
  // A family is a set of slots. Family 0 is the empty one, and each other is an earlier family plus one slot.
  const numbers = new Map<number, number>()
  rows.forEach((row, word) => {
    for (let slot = 0; slot < shelf.width; slot++) {
      const letter = indexes.get(shelf.letters[row * shelf.width + slot]!)
      if (letter === undefined) continue
      const name = families[letter]![word]! * shelf.width + slot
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
