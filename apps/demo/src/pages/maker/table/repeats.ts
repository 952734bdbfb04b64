import { normalizeWord, type Word } from 'hangman-core'

/** What an entry shares with its repeats. If words that are spelled alike are kept, that is all of it. */
export function likenessOf(entry: Word, lang: string, keepsAlike?: boolean): string {
  if (!keepsAlike) return normalizeWord(entry, lang)
  const { word, annotation, hint, category, clue } = entry
  return [word, annotation, hint, category, clue?.image, clue?.audio].join('\n')
}

/** Whether some words are spelled alike and yet differ, as `sie` and `Sie` do, or `bat` with two hints. */
export function hasAlike(words: readonly Word[], lang: string): boolean {
  const firsts = new Map<string, Word>()
  return words.some((word) => {
    const spelling = likenessOf(word, lang)
    const first = firsts.get(spelling)
    if (!first) firsts.set(spelling, word)
    return first && likenessOf(first, lang, true) !== likenessOf(word, lang, true)
  })
}
