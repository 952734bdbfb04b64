import type { Alphabet } from '../types.js'

/** Slovenian, on QWERTZ: č, š and ž are keys. */
export const slovenian: Alphabet = {
  lang: 'sl',
  letters: [...'abcčdefghijklmnopqrsštuvwxyzž'],
  rows: [[...'qwertzuiopš'], [...'asdfghjklčž'], [...'yxcvbnm']],
}

/** What its speakers call the language. */
export const ownName = 'Slovenščina'
