import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Dutch: accented vowels are found by the plain ones, and ij is two letters. */
export const dutch: Alphabet = { ...english, lang: 'nl' }

/** What its speakers call the language. */
export const ownName = 'Nederlands'

/** What it writes now and then, beside the letters that CLDR lists for it. */
export const rareLetters = 'èê'

/** A spelling by which `alphabetFor` tells it in a list of a few words. */
export const typical = /ij(?![aeiou])|[ei]ë/i
