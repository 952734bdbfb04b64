import type { Alphabet } from '../types.js'

/** Finnish: å, ä and ö are keys, and š and ž are found by s and z. */
export const finnish: Alphabet = {
  lang: 'fi',
  letters: [...'abcdefghijklmnopqrstuvwxyzåäö'],
  rows: [[...'qwertyuiopå'], [...'asdfghjklöä'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Suomi'
