import type { Alphabet } from '../types.js'

/** Hungarian, on QWERTZ: each of the 14 vowels is a key, and sz, gy and the like are two letters. */
export const hungarian: Alphabet = {
  lang: 'hu',
  letters: [...'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz'],
  rows: [[...'öüó'], [...'qwertzuiopőú'], [...'asdfghjkléáű'], [...'íyxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Magyar'
