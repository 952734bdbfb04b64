import type { Alphabet } from '../types.js'

/** Danish: æ, ø and å are keys, and é is found by e. */
export const danish: Alphabet = {
  lang: 'da',
  letters: [...'abcdefghijklmnopqrstuvwxyzæøå'],
  rows: [[...'qwertyuiopå'], [...'asdfghjklæø'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Dansk'

/** Letters that the language sometimes uses, besides those that CLDR lists. */
export const rareLetters = 'é'
