import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Irish: a vowel with a fada is found by the plain one. */
export const irish: Alphabet = { ...english, lang: 'ga' }

/** What its speakers call the language. */
export const ownName = 'Gaeilge'
