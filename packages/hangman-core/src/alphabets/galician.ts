import type { Alphabet } from '../types.js'

/** Galician: ñ is a key, and accented vowels are found by the plain ones. */
export const galician: Alphabet = {
  lang: 'gl',
  letters: [...'abcdefghijklmnñopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjklñ'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Galego'
