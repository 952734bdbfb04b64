import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Dutch: accented vowels are found by the plain ones, and ij is two letters. */
export const dutch: Alphabet = { ...english, lang: 'nl' }

/** What its speakers call the language. */
export const ownName = 'Nederlands'
