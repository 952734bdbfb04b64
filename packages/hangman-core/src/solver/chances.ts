import { splitClues, type Clues } from './clues.js'
import { letterChances } from './letter-chances.js'
import type { LetterModel } from './letter-model.js'
import type { Lexicon } from './lexicon.js'
import { findMatches, sharesOf } from './matches.js'
import { BLANK } from './spelling.js'

/** The solver's data: the dictionary, and a model of letter sequences. */
export interface Knowledge {
  lexicon: Lexicon
  model: LetterModel
}

/** How to split a phrase that is not in the dictionary: first at spaces, then at all other non-letters. */
const PIECES = [/\S+/g, new RegExp(`${BLANK}+`, 'g')]

/**
 * The probability that each letter is a hit. It uses the matching words if there are any, else the parts of the phrase,
 * else the letter model.
 */
export function hitChances(knowledge: Knowledge, clues: Clues, [piece, ...finer] = PIECES): number[] {
  const matches = findMatches(knowledge.lexicon, clues)
  if (matches.rows.length) return sharesOf(matches, clues.open.length)
  if (!piece) return letterChances(knowledge.model, clues)
  const parts = splitClues(clues, piece).map((part) => hitChances(knowledge, part, finer))
  return clues.open.map((_, letter) => 1 - parts.reduce((absent, part) => absent * (1 - part[letter]!), 1))
}

/** Sorts the unplayed letters, most likely first. Ties keep alphabetical order. */
export function rank(chances: readonly number[], open: readonly boolean[]): number[] {
  return [...open.keys()].filter((letter) => open[letter]).sort((a, b) => chances[b]! - chances[a]!)
}
