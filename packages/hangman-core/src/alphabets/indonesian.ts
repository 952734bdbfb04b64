import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Indonesian: a to z, on QWERTY. */
export const indonesian: Alphabet = { ...english, lang: 'id' }

/** The language's native name. */
export const ownName = 'Bahasa Indonesia'
