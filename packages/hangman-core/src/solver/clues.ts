import { spell } from '../rules/letters.js'
import type { Alphabet, HangmanKey, HangmanSlot } from '../types.js'
import { BLANK, letterOf } from './spelling.js'

/** The part of a view that a solver reads. It can be made by hand, so no secret has to exist. */
export interface SolverView {
  /** The word, place by place. */
  slots: readonly HangmanSlot[]
  /** The alphabet, key by key. */
  keys: readonly HangmanKey[]
  /** The lives left. */
  lives: number
}

/** In a pattern, a letter that is not shown. */
export const HIDDEN = -2

/** What a view tells of the secret. A letter is the index of its key, or -1 if the alphabet lacks it. */
export interface Clues {
  /** The secret's given characters and signs, with {@link BLANK} for each letter. */
  shape: string
  /** The secret's letters, each known or {@link HIDDEN}. */
  pattern: number[]
  /** For each letter, whether it can still be behind a hidden slot. */
  open: boolean[]
}

function shapeOf(slot: HangmanSlot, alphabet: Alphabet): string {
  if (slot.state === 'given') return slot.char
  const signs = slot.state === 'hidden' ? slot.signs : spell(slot.char, alphabet)[0]?.signs
  return BLANK + (signs ?? '')
}

/** Reads a view. Letters count by their keys, so `É` and `e` are the same clue. */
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
