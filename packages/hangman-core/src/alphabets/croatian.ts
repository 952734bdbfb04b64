import type { Alphabet } from '../types.js'

/** Croatian, and Serbian in Latin letters, on QWERTZ: č, ć, đ, š and ž are keys, and dž, lj and nj are two letters. */
export const croatian: Alphabet = {
  lang: 'hr',
  letters: [...'abcčćdđefghijklmnopqrsštuvwxyzž'],
  rows: [[...'qwertzuiopšđ'], [...'asdfghjklčćž'], [...'yxcvbnm']],
}

/** What its speakers call the language. */
export const ownName = 'Hrvatski'

/** The further languages whose lists `alphabetFor` gives this alphabet. */
export const alsoPlays = ['sr-Latn']
