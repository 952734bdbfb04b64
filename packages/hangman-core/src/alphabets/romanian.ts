import type { Alphabet } from '../types.js'

/** Romanian: ă, â, î, ș and ț are keys, and the last two find ş and ţ with a cedilla too. */
export const romanian: Alphabet = {
  lang: 'ro',
  letters: [...'aăâbcdefghiîjklmnopqrsștțuvwxyz'],
  rows: [[...'qwertyuiopăî'], [...'asdfghjklșțâ'], [...'zxcvbnm']],
  fold: { ş: 'ș', ţ: 'ț' },
}

/** The language's native name. */
export const ownName = 'Română'
