import type { Alphabet } from '../types.js'

/** Russian, on ЙЦУКЕН: all 33 letters are keys, ё too. */
export const russian: Alphabet = {
  lang: 'ru',
  letters: [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  rows: [[...'йцукенгшщзхъ'], [...'фывапролджэ'], [...'ячсмитьбюё']],
}

/** What its speakers call the language. */
export const ownName = 'Русский'
