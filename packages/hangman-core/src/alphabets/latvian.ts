import type { Alphabet } from '../types.js'

/** Latvian: all 33 letters are keys, its eleven own in a row below QWERTY. It has no q, w, x or y. */
export const latvian: Alphabet = {
  lang: 'lv',
  letters: [...'aābcčdeēfgģhiījkķlļmnņoprsštuūvzž'],
  rows: [[...'ertuiop'], [...'asdfghjkl'], [...'zcvbnm'], [...'āčēģīķļņšūž']],
}

/** The language's native name. */
export const ownName = 'Latviešu'
