import type { Alphabet } from '../types.js'

/** Lithuanian: its nine own letters are keys, in a row above QWERTY. */
export const lithuanian: Alphabet = {
  lang: 'lt',
  letters: [...'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž'],
  rows: [[...'ąčęėįšųūž'], [...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
}

/** What its speakers call the language. */
export const ownName = 'Lietuvių'
