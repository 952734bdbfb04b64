import type { Alphabet } from '../types.js'

/** Turkish, on the Q layout: i and ı are two keys, and q, w and x are there for names and loanwords. */
export const turkish: Alphabet = {
  lang: 'tr',
  letters: [...'abcçdefgğhıijklmnoöpqrsştuüvwxyz'],
  rows: [[...'qwertyuıopğü'], [...'asdfghjklşi'], [...'zxcvbnmöç']],
}

/** The language's native name. */
export const ownName = 'Türkçe'

/** Letters that the language sometimes uses, besides those that CLDR lists. */
export const rareLetters = 'âîû'
