import type { Alphabet } from '../types.js'

/** Estonian: š, ž, õ, ä, ö and ü are keys. */
export const estonian: Alphabet = {
  lang: 'et',
  letters: [...'abcdefghijklmnopqrsšzžtuvwõäöüxy'],
  rows: [[...'qwertyuiopüõ'], [...'asdfghjklöä'], [...'zxcvbnmšž']],
}

/** What its speakers call the language. */
export const ownName = 'Eesti'
