import type { Alphabet } from '../types.js'

/** Spanish: ñ is a key, and accented vowels are found by the plain ones. */
export const spanish: Alphabet = {
  lang: 'es',
  letters: [...'abcdefghijklmnñopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjklñ'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Español'
