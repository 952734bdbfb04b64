import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Italian: accented vowels are found by the plain ones. */
export const italian: Alphabet = { ...english, lang: 'it' }

/** The language's native name. */
export const ownName = 'Italiano'

/** Letters that the language sometimes uses, besides those that CLDR lists. */
export const rareLetters = 'ó'

/** A spelling pattern that lets `alphabetFor` detect the language in a very short list. */
export const typical = /[^jlo][àèù]$/i
