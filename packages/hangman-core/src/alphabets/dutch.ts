import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Dutch: accented vowels are found by the plain ones, and ij is two letters. */
export const dutch: Alphabet = { ...english, lang: 'nl' }

/** The language's native name. */
export const ownName = 'Nederlands'

/** Letters that the language sometimes uses, besides those that CLDR lists. */
export const rareLetters = 'èê'

/** A spelling pattern that lets `alphabetFor` detect the language in a very short list. */
export const typical = /ij(?![aeiou])|[ei]ë/i
