import { hitChances, rank, type Knowledge } from './chances.js'
import type { Clues } from './clues.js'
import { findMatches, sharesOf } from './matches.js'
import { searchLetter } from './search.js'

/** How many answers are kept. Games share their openings, which are also the positions that cost most. */
const MAX_KEPT = 10_000
/** A position with fewer matches is worked out about as fast as it is looked up. */
const WORTH_KEEPING = 8

/** Makes the function that picks a letter. It gives `undefined` if no letter is open. */
export function createGuesser(knowledge: Knowledge): (clues: Clues, lives: number) => number | undefined {
  // Only finished answers are kept, so that no answer depends on what was asked before.
  const kept = new Map<string, number>()

  return (clues, lives) => {
    const name = [lives, clues.pattern, clues.open.map(Number).join(''), clues.shape].join(' ')
    if (kept.has(name)) return kept.get(name)

    const matches = findMatches(knowledge.lexicon, clues)
    if (!matches.rows.length) return rank(hitChances(knowledge, clues), clues.open)[0]
    const shares = sharesOf(matches, clues.open.length)
    const ranked = rank(shares, clues.open).filter((letter) => shares[letter])
    const isSafe = matches.rows.length <= lives || shares[ranked[0]!] === 1
    const letter = isSafe ? ranked[0]! : searchLetter(matches, ranked, lives)

    if (kept.size === MAX_KEPT) kept.clear()
    if (matches.rows.length >= WORTH_KEEPING) kept.set(name, letter)
    return letter
  }
}
