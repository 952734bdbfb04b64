import { toWord, type Word, type WordSource } from 'hangman-core'

/** A word with the story of its dealing. The core keeps further fields, so they are saved with the round. */
export interface DealtWord extends Word {
  /** The recipe that it was dealt by, as JSON. */
  recipe?: string
  /** Why it is not the kind of word that was asked for. */
  fallback?: 'spare' | 'otherLength' | 'unrated' | 'noList'
  /** The name of `fallback` in older saves. */
  excuse?: DealtWord['fallback']
}

/** A source's words, each with these fields. */
export const marked =
  (source: WordSource, marks: Partial<DealtWord>): WordSource =>
  async (request) => ({ ...toWord(await source(request)), ...marks })
