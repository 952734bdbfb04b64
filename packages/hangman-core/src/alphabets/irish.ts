import type { Alphabet } from '../types.js'
import { english } from './english.js'

/** Irish: a vowel with a fada is found by the plain one. */
export const irish: Alphabet = { ...english, lang: 'ga' }

/** The language's native name. */
export const ownName = 'Gaeilge'
