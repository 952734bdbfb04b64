import type { Alphabet } from '../types.js'

/** Hebrew, right to left: 22 keys, which find the final forms and pointed letters too. */
export const hebrew: Alphabet = {
  lang: 'he',
  dir: 'rtl',
  letters: [...'אבגדהוזחטיכלמנסעפצקרשת'],
  // Each row starts at the right end of the physical one.
  rows: [[...'פוטארק'], [...'לחיעכגדש'], [...'תצמנהבסז']],
  fold: {
    ך: 'כ',
    ם: 'מ',
    ן: 'נ',
    ף: 'פ',
    ץ: 'צ',
  },
}

/** The language's native name. */
export const ownName = 'עברית'
