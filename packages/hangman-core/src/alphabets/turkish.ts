import type { Alphabet } from '../types.js'

/** Turkish, on the Q layout: i and ı are two keys, and q, w and x are there for names and loanwords. */
export const turkish: Alphabet = {
  lang: 'tr',
  letters: [...'abcçdefgğhıijklmnoöpqrsştuüvwxyz'],
  rows: [[...'qwertyuıopğü'], [...'asdfghjklşi'], [...'zxcvbnmöç']],
}

/** What its speakers call the language. */
export const ownName = 'Türkçe'

/** What it writes now and then, beside the letters that CLDR lists for it. */
export const rareLetters = 'âîû'
