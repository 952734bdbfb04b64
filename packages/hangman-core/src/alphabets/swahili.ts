import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Swahili: a to z, on QWERTY, and the apostrophe of ng’ is given. */
export const swahili: Alphabet = { ...english, lang: 'sw' }

/** What its speakers call the language. */
export const ownName = 'Kiswahili'
