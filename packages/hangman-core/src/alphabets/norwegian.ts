import type { Alphabet } from '../types.js'

/** Norwegian: æ, ø and å are keys, and accented vowels are found by the plain ones. */
export const norwegian: Alphabet = {
  lang: 'nb',
  letters: [...'abcdefghijklmnopqrstuvwxyzæøå'],
  rows: [[...'qwertyuiopå'], [...'asdfghjkløæ'], [...'zxcvbnm']],
}

/** The language's native name. */
export const ownName = 'Norsk bokmål'
