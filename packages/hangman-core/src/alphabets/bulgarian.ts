import type { Alphabet } from '../types.js'

/** Bulgarian, on the BDS layout: all 30 letters are keys, and ѝ is found by и. */
export const bulgarian: Alphabet = {
  lang: 'bg',
  letters: [...'абвгдежзийклмнопрстуфхцчшщъьюя'],
  rows: [[...'уеишщксдзц'], [...'ьяаожгтнвмч'], [...'юйъфхпрлб']],
}

/** The language's native name. */
export const ownName = 'Български'
