import type { Alphabet } from '../types.js'

/** German, on QWERTZ: ä, ö, ü and ß are keys. */
export const german: Alphabet = {
  lang: 'de',
  letters: [...'aäbcdefghijklmnoöpqrsßtuüvwxyz'],
  rows: [[...'qwertzuiopü'], [...'asdfghjklöä'], [...'yxcvbnmß']],
}

/** What its speakers call the language. */
export const ownName = 'Deutsch'

/** A spelling by which `alphabetFor` tells it in a list of a few words. */
export const typical = /^[A-Z][a-z]*ü/
