import { splitClues, type Clues } from './clues.js'
import { letterChances } from './letter-chances.js'
import type { LetterModel } from './letter-model.js'
import type { Lexicon } from './lexicon.js'
import { findMatches, sharesOf } from './matches.js'
import { BLANK } from './spelling.js'

/** All that a solver knows of its language. */
export interface Knowledge {
  lexicon: Lexicon
  model: LetterModel
}

/** How a phrase is taken apart when it is not in the dictionary: at spaces, then at every given character. */
const PIECES = [/\S+/g, new RegExp(`${BLANK}+`, 'g')]

/** For each letter, the chance that it hits: by the words that fit, else piece by piece, else by runs of letters. */
export function hitChances(knowledge: Knowledge, clues: Clues, [piece, ...finer] = PIECES): number[] {
  const matches = findMatches(knowledge.lexicon, clues)
  if (matches.rows.length) return sharesOf(matches, clues.open.length)
  if (!piece) return letterChances(knowledge.model, clues)
  const parts = splitClues(clues, piece).map((part) => hitChances(knowledge, part, finer))
  return clues.open.map((_, letter) => 1 - parts.reduce((absent, part) => absent * (1 - part[letter]!), 1))
}

/** The open letters, the likeliest first. Equals stay in the order of the alphabet. */
export function rank(chances: readonly number[], open: readonly boolean[]): number[] {
  return [...open.keys()].filter((letter) => open[letter]).sort((a, b) => chances[b]! - chances[a]!)
}
