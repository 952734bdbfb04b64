import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Portuguese: accents and ç are found by the plain letters. */
export const portuguese: Alphabet = { ...english, lang: 'pt' }

/** What its speakers call the language. */
export const ownName = 'Português'

/** What it writes now and then, beside the letters that CLDR lists for it. */
export const rareLetters = 'ü'
