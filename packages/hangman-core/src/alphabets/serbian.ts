import type { Alphabet } from '../types.js'

/** Serbian in Cyrillic, on ЉЊЕРТЗ: all 30 letters are keys. In Latin letters it is played with `croatian`. */
export const serbian: Alphabet = {
  lang: 'sr',
  letters: [...'абвгдђежзијклљмнњопрстћуфхцчџш'],
  rows: [[...'љњертзуиопшђ'], [...'асдфгхјклчћж'], [...'џцвбнм']],
}

/** The language's native name. */
export const ownName = 'Српски'
