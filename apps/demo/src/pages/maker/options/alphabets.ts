import type { Alphabet, Word } from 'hangman-core'
import * as exported from 'hangman-core/alphabets'

/** The alphabets of the library, each under the name that it is imported by. */
export const ALPHABETS = Object.entries(exported).flatMap(([name, alphabet]) =>
  typeof alphabet === 'object' ? [{ name, alphabet }] : [],
)

/** The alphabet of a language, if the library has one. */
export const alphabetOf = (lang: string): Alphabet | undefined =>
  ALPHABETS.find(({ alphabet }) => alphabet.lang === lang)?.alphabet

/** The keys for a list, in the language that its file declares or that its spelling tells. */
export function guessAlphabet(words: readonly Word[], lang: string | undefined): Alphabet {
  const guessed = exported.alphabetFor({ words, lang })
  // Keys for a list's few kanji would give its answers away. Without them, the preview asks for those words in kana.
  const hasIdeographs = guessed.letters.some((key) => /\p{Ideographic}/u.test(key))
  return (hasIdeographs && alphabetOf(guessed.lang)) || guessed
}
