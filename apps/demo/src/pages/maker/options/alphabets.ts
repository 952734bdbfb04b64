import type { Alphabet } from 'hangman-core'
import * as exported from 'hangman-core/alphabets'

/** The alphabets of the library, each under the name that it is imported by. */
export const ALPHABETS = Object.entries(exported).flatMap(([name, alphabet]) =>
  typeof alphabet === 'object' ? [{ name, alphabet }] : [],
)

/** The alphabet of a language, if the library has one. */
export const alphabetOf = (lang: string): Alphabet | undefined =>
  ALPHABETS.find(({ alphabet }) => alphabet.lang === lang)?.alphabet
