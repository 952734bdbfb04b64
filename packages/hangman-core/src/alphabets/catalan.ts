import type { Alphabet } from '../types.js'

/** Catalan: ç is a key, accented vowels are found by the plain ones, and the dot of l·l is given. */
export const catalan: Alphabet = {
  lang: 'ca',
  letters: [...'abcçdefghijklmnopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjklç'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Català'
