import { hitChances, rank, type Knowledge } from './chances.js'
import type { Clues } from './clues.js'
import { findMatches, sharesOf } from './matches.js'
import { searchLetter } from './search.js'

/** The size of the cache of guesses. Games share their opening positions, which are also the slowest to compute. */
const CACHE_SIZE = 10_000
/** A position with fewer matches is not cached: computing it is about as fast as a lookup. */
const MIN_MATCHES_TO_CACHE = 8

/** Creates the function that picks the best letter. It returns `undefined` if no letter is left. */
export function createGuesser(knowledge: Knowledge): (clues: Clues, lives: number) => number | undefined {
  // Cache only final results, so that a result never depends on earlier calls.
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

    if (kept.size === CACHE_SIZE) kept.clear()
    if (matches.rows.length >= MIN_MATCHES_TO_CACHE) kept.set(name, letter)
    return letter
  }
}
