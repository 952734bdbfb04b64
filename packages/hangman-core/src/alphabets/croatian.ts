import type { Alphabet } from '../types.js'

/** Croatian, and Serbian in Latin letters, on QWERTZ: č, ć, đ, š and ž are keys, and dž, lj and nj are two letters. */
export const croatian: Alphabet = {
  lang: 'hr',
  letters: [...'abcčćdđefghijklmnopqrsštuvwxyzž'],
  rows: [[...'qwertzuiopšđ'], [...'asdfghjklčćž'], [...'yxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Hrvatski'

/** Other languages for which `alphabetFor` picks this alphabet. */
export const alsoPlays = ['sr-Latn']
