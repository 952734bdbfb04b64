import type { Alphabet } from '../types.js'

/** Russian, on ЙЦУКЕН: all 33 letters are keys, ё too. */
export const russian: Alphabet = {
  lang: 'ru',
  letters: [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  rows: [[...'йцукенгшщзхъ'], [...'фывапролджэ'], [...'ячсмитьбюё']],
}

/** The language's native name. */
export const ownName = 'Русский'
