import { fromList, toWord, type Word, type WordSource } from 'hangman-core'

/** Where each level lies among the words on offer, from the easiest to the hardest. */
const LEVELS = { easy: 0, moderate: 0.5, hard: 1 }

/** Sorts words, the easiest first. */
export type Rank = (words: string[]) => Promise<string[]>

/** All the words of a list's source, which repeats none until it has dealt them all. */
async function wordsOf(list: WordSource, request: Parameters<WordSource>[0]): Promise<Map<string, Word>> {
  const words = new Map<string, Word>()
  for (;;) {
    const word = toWord(await list({ ...request, index: words.size }))
    if (words.has(word.word)) return words
    words.set(word.word, word)
  }
}

/**
 * Deals the easiest, middle or hardest third of a list's words. A level is relative to the list, so none is ever empty.
 *
 * @param fallback - Serves when `rank` fails.
 */
export function atLevel(list: WordSource, level: keyof typeof LEVELS, rank: Rank, fallback: WordSource): WordSource {
  return async (request) => {
    const words = await wordsOf(list, request)
    const ranked = await rank([...words.keys()]).catch(() => undefined)
    if (!ranked) return fallback(request)
    // With a single word, every round would be the same.
    const size = Math.min(ranked.length, Math.max(2, Math.floor(ranked.length / 3)))
    const start = Math.floor((ranked.length - size) * LEVELS[level])
    return fromList(ranked.slice(start, start + size).map((word) => words.get(word)!))(request)
  }
}
