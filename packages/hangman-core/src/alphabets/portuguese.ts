import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Portuguese: accents and ç are found by the plain letters. */
export const portuguese: Alphabet = { ...english, lang: 'pt' }

/** The language's native name. */
export const ownName = 'Português'

/** Letters that the language sometimes uses, besides those that CLDR lists. */
export const rareLetters = 'ü'
