import type { Alphabet } from '../types.js'

/** Ukrainian, on ЙЦУКЕН: all 33 letters are keys, and the apostrophe is given. */
export const ukrainian: Alphabet = {
  lang: 'uk',
  letters: [...'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  rows: [[...'йцукенгшщзхї'], [...'фівапролджє'], [...'ґячсмитьбю']],
}

/** What its speakers call the language. */
export const ownName = 'Українська'

/** A spelling by which `alphabetFor` tells it in a list of a few words. */
export const typical = /['’ʼ][яює]/i
