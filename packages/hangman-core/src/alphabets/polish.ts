import type { Alphabet } from '../types.js'

/** Polish: its nine own letters are keys, in a row below QWERTY. */
export const polish: Alphabet = {
  lang: 'pl',
  letters: [...'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'],
  rows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm'], [...'ąćęłńóśźż']],
}

/** What its speakers call the language. */
export const ownName = 'Polski'
