import type { Alphabet } from '../types.js'

/** Polish: its nine own letters are keys, in a row below QWERTY. */
export const polish: Alphabet = {
  lang: 'pl',
  letters: [...'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'],
  rows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm'], [...'ąćęłńóśźż']],
}

/** The language's native name. */
export const ownName = 'Polski'
