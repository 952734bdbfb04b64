import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Swahili: a to z, on QWERTY, and the apostrophe of ng’ is given. */
export const swahili: Alphabet = { ...english, lang: 'sw' }

/** The language's native name. */
export const ownName = 'Kiswahili'
