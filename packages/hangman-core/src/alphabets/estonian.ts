import type { Alphabet } from '../types.js'

/** Estonian: š, ž, õ, ä, ö and ü are keys. */
export const estonian: Alphabet = {
  lang: 'et',
  letters: [...'abcdefghijklmnopqrsšzžtuvwõäöüxy'],
  rows: [[...'qwertyuiopüõ'], [...'asdfghjklöä'], [...'zxcvbnmšž']],
}

/** The language's native name. */
export const ownName = 'Eesti'
