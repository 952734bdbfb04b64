import { normalizeWord, toWord } from '../rules/word.js'
import type { Word, WordInput } from '../types.js'

/**
 * The entries that are still to play, in their order. It goes by the words and not by a place in the list, which a
 * host may have added to or reordered since.
 *
 * @param count - How many rounds were played. Each that is of no entry, or not among `played`, stands for the first one left.
 */
export function unplayed(entries: readonly WordInput[], played: readonly Word[], count: number): WordInput[] {
  let left = entries.map((entry) => ({ entry, name: normalizeWord(entry) }))
  for (const word of played) {
    const name = normalizeWord(word)
    const alike = left.filter((each) => each.name === name)
    const match = alike.find(({ entry }) => isSame(toWord(entry), word)) ?? alike[0]
    left = left.filter((each) => each !== match)
  }
  const matched = entries.length - left.length
  return left.slice(count - matched).map(({ entry }) => entry)
}

/** Compares the plain fields, such as a hint or an id. Those are as they were even after a save. */
function isSame(entry: Word, word: Word): boolean {
  return Object.entries(entry).every(([field, value]) => Object(value) === value || Reflect.get(word, field) === value)
}
