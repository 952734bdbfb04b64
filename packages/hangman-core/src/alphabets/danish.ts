import type { Alphabet } from '../types.js'

/** Danish: æ, ø and å are keys, and é is found by e. */
export const danish: Alphabet = {
  lang: 'da',
  letters: [...'abcdefghijklmnopqrstuvwxyzæøå'],
  rows: [[...'qwertyuiopå'], [...'asdfghjklæø'], [...'zxcvbnm']],
}

/** What its speakers call the language. */
export const ownName = 'Dansk'

/** What it writes now and then, beside the letters that CLDR lists for it. */
export const rareLetters = 'é'
