import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Indonesian: a to z, on QWERTY. */
export const indonesian: Alphabet = { ...english, lang: 'id' }

/** What its speakers call the language. */
export const ownName = 'Bahasa Indonesia'
