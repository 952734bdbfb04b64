import type { Alphabet } from '../types.js'

/** German, on QWERTZ: ä, ö, ü and ß are keys. */
export const german: Alphabet = {
  lang: 'de',
  letters: [...'aäbcdefghijklmnoöpqrsßtuüvwxyz'],
  rows: [[...'qwertzuiopü'], [...'asdfghjklöä'], [...'yxcvbnmß']],
}

/** The language's native name. */
export const ownName = 'Deutsch'

/** A spelling pattern that lets `alphabetFor` detect the language in a very short list. */
export const typical = /^[A-Z][a-z]*ü/
