import type { Alphabet } from '../types.js'

/** Greek: 24 keys, which find the accented vowels and the final sigma too. */
export const greek: Alphabet = {
  lang: 'el',
  letters: [...'αβγδεζηθικλμνξοπρστυφχψω'],
  rows: [[...'ερτυθιοπ'], [...'ασδφγηξκλ'], [...'ζχψωβνμ']],
  fold: { ς: 'σ' },
}

/** The language's native name. */
export const ownName = 'Ελληνικά'
