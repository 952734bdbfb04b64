import type { Alphabet } from '../types.js'

/** English: a to z, on QWERTY. */
export const english: Alphabet = {
  lang: 'en',
  letters: [...'abcdefghijklmnopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'English'
