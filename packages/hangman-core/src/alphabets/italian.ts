import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Italian: accented vowels are found by the plain ones. */
export const italian: Alphabet = { ...english, lang: 'it' }

/** What its speakers call the language. */
export const ownName = 'Italiano'

/** What it writes now and then, beside the letters that CLDR lists for it. */
export const rareLetters = 'ó'

/** A spelling by which `alphabetFor` tells it in a list of a few words. */
export const typical = /[^jlo][àèù]$/i
