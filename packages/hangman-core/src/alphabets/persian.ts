import type { Alphabet } from '../types.js'

/**
 * Persian, right to left: the 32 letters are keys, which find the Arabic forms of kaf and ye too. The half space is
 * given.
 */
export const persian: Alphabet = {
  lang: 'fa',
  dir: 'rtl',
  letters: [...'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی'],
  // Each row starts at the right end of the physical one.
  rows: [[...'چجحخهعغفقثصض'], [...'گکمنتالبیسش'], [...'وپدذرژزطظ']],
  fold: {
    ء: 'ا',
    ة: 'ه',
    ۀ: 'ه',
    ك: 'ک',
    ى: 'ی',
    ي: 'ی',
  },
  joined: true,
}

/** The language's native name. */
export const ownName = 'فارسی'
