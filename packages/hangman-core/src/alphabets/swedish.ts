import type { Alphabet } from '../types.js'

/** Swedish: å, ä and ö are keys, and é and à are found by e and a. */
export const swedish: Alphabet = {
  lang: 'sv',
  letters: [...'abcdefghijklmnopqrstuvwxyzåäö'],
  rows: [[...'qwertyuiopå'], [...'asdfghjklöä'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Svenska'
