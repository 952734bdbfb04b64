import type { Alphabet } from '../types.js'

/** Slovenian, on QWERTZ: č, š and ž are keys. */
export const slovenian: Alphabet = {
  lang: 'sl',
  letters: [...'abcčdefghijklmnopqrsštuvwxyzž'],
  rows: [[...'qwertzuiopš'], [...'asdfghjklčž'], [...'yxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Slovenščina'
