import type { Alphabet } from '../types.js'

/** Lithuanian: its nine own letters are keys, in a row above QWERTY. */
export const lithuanian: Alphabet = {
  lang: 'lt',
  letters: [...'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž'],
  rows: [[...'ąčęėįšųūž'], [...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Lietuvių'
