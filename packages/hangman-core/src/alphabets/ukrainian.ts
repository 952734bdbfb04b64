import type { Alphabet } from '../types.js'

/** Ukrainian, on ЙЦУКЕН: all 33 letters are keys, and the apostrophe is given. */
export const ukrainian: Alphabet = {
  lang: 'uk',
  letters: [...'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  rows: [[...'йцукенгшщзхї'], [...'фівапролджє'], [...'ґячсмитьбю']],
}

/** The language's native name. */
export const ownName = 'Українська'

/** A spelling pattern that lets `alphabetFor` detect the language in a very short list. */
export const typical = /['’ʼ][яює]/i
