import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Italian: accented vowels are found by the plain ones. */
export const italian: Alphabet = { ...english, lang: 'it' }

/** What its speakers call the language. */
export const ownName = 'Italiano'
