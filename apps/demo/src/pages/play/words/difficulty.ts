import { fromList, type WordSource } from 'hangman-core'
import { handOf } from './hand.js'
import { FEWEST } from './length.js'

/** Where each level lies among the words on offer, from the easiest to the hardest. */
const LEVELS = { easy: 0, moderate: 0.5, hard: 1 }

/** The words that are ranked at a time. The solver plays each one through, so a whole dictionary would take minutes. */
const HAND = 30
const ROUNDS_IN_HAND = HAND / 3

/** Sorts words, the easiest first. */
export type Rank = (words: string[]) => Promise<string[]>

/**
 * Deals the easiest, middle or hardest third of each hand of a list's words. A level is relative to the list, so none
 * is ever empty.
 *
 * @param fallback - Serves when `rank` fails.
 */
export function atLevel(list: WordSource, level: keyof typeof LEVELS, rank: Rank, fallback: WordSource): WordSource {
  return async (request) => {
    const first = await handOf(list, request, HAND)
    const isWholeList = first.size < HAND
    const number = Math.floor(request.index / ROUNDS_IN_HAND)
    const words = isWholeList ? first : await handOf(list, request, HAND, number * HAND)
    const ranked = await rank([...words.keys()]).catch(() => undefined)
    if (!ranked) return fallback(request)

    const size = Math.min(ranked.length, isWholeList ? Math.max(FEWEST, Math.floor(ranked.length / 3)) : ROUNDS_IN_HAND)
    const start = Math.floor((ranked.length - size) * LEVELS[level])
    const third = fromList(ranked.slice(start, start + size).map((word) => words.get(word)!))
    return third(isWholeList ? request : { ...request, index: request.index % ROUNDS_IN_HAND })
  }
}
