import type { Alphabet } from '../types.js'

/** English: a to z, on QWERTY. */
export const english: Alphabet = {
  lang: 'en',
  letters: [...'abcdefghijklmnopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
}

/** What its speakers call the language. */
export const ownName = 'English'
