import type { Alphabet } from '../types.js'

/**
 * Arabic, right to left: the 28 letters are keys. A hamza or madda is found by its seat, a lone hamza by alif, ta
 * marbuta by ta, and alif maqsura by ya.
 */
export const arabic: Alphabet = {
  lang: 'ar',
  dir: 'rtl',
  letters: [...'ابتثجحخدذرزسشصضطظعغفقكلمنهوي'],
  // Each row starts at the right end of the physical one.
  rows: [[...'دجحخهعغفقثصض'], [...'طكمنتالبيسش'], [...'ظزورذ']],
  fold: {
    ء: 'ا',
    ٱ: 'ا',
    ة: 'ت',
    ى: 'ي',
    ی: 'ي',
    ک: 'ك',
  },
  joined: true,
}

/** The language's native name. */
export const ownName = 'العربية'
