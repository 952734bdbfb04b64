import { toWord, type Word, type WordSource } from 'hangman-core'

/** What a source is asked with. */
export type Request = Parameters<WordSource>[0]

/**
 * The words that a list's source deals in `count` rounds, by their spelling. Such a source repeats no word until it has
 * dealt them all, so from round 0 there are fewer only if the list is that short.
 */
export async function handOf(list: WordSource, request: Request, count: number, from = 0): Promise<Map<string, Word>> {
  const words = new Map<string, Word>()
  for (let index = from; index < from + count; index++) {
    const word = toWord(await list({ ...request, index }))
    words.set(word.word, word)
  }
  return words
}
