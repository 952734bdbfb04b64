import { spell } from '../rules/letters.js'
import type { Alphabet, HangmanKey, HangmanSlot } from '../types.js'
import { BLANK, letterOf } from './spelling.js'

/** The fields of a view that a solver reads. You can build one by hand, for a word that only the player knows. */
export interface SolverView {
  /** The word, with one slot for each letter or other character. */
  slots: readonly HangmanSlot[]
  /** The keys, each with its state. */
  keys: readonly HangmanKey[]
  /** The lives left. */
  lives: number
}

/** In a pattern, a letter that is not shown. */
export const HIDDEN = -2

/** What a view reveals about the secret word. A letter is stored as its key's index, or -1 if it has no key. */
export interface Clues {
  /** The word's non-letters and signs, with {@link BLANK} for each letter. */
  shape: string
  /** The secret's letters, each known or {@link HIDDEN}. */
  pattern: number[]
  /** For each letter of the alphabet, whether it can still be in a hidden slot. */
  open: boolean[]
}

function shapeOf(slot: HangmanSlot, alphabet: Alphabet): string {
  if (slot.state === 'given') return slot.char
  const signs = slot.state === 'hidden' ? slot.signs : spell(slot.char, alphabet)[0]?.signs
  return BLANK + (signs ?? '')
}

/** Extracts the clues from a view. Letters are compared by key, so `É` and `e` are the same. */
export function readClues({ slots, keys }: SolverView, alphabet: Alphabet): Clues {
  const unused = new Set(keys.filter(({ state }) => state === 'unused').map(({ letter }) => letter))
  const shape = slots.map((slot) => shapeOf(slot, alphabet)).join('')
  const pattern = slots
    .filter(({ state }) => state !== 'given')
    .map((slot) => (slot.state === 'hidden' ? HIDDEN : letterOf(slot.char, alphabet)))
  const open = alphabet.letters.map((key, letter) => unused.has(key) && !pattern.includes(letter))
  return { shape, pattern, open }
}

/** The clues for each piece of a phrase that still has a hidden letter. */
export function splitClues({ shape, pattern, open }: Clues, piece: RegExp): Clues[] {
  let end = 0
  return (shape.match(piece) ?? [])
    .map((part) => ({ shape: part, pattern: pattern.slice(end, (end += part.split(BLANK).length - 1)), open }))
    .filter((part) => part.pattern.includes(HIDDEN))
}
