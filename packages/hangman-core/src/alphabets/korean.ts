import type { Alphabet } from '../types.js'
import { pairs } from '../pairs.js'

/**
 * Unicode decomposes a syllable into jamo that differ from the keyboard's. It numbers each kind in dictionary order.
 */
const jamoFrom = (first: number, keys: string) => {
  const typed = keys.split(' ')
  return pairs(
    typed.map((_, index) => String.fromCharCode(first + index)),
    typed,
  )
}

/**
 * Korean, on the two-set layout: its 33 jamo are keys, and a syllable takes a slot for each key that types it. A
 * physical keyboard plays by that layout.
 */
export const korean: Alphabet = {
  lang: 'ko',
  letters: [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ'],
  rows: [[...'ㅃㅉㄸㄲㅆㅒㅖ'], [...'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ'], [...'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ'], [...'ㅋㅌㅊㅍㅠㅜㅡ']],
  // The first consonants, the vowels and the last consonants.
  fold: {
    ...jamoFrom(0x1100, 'ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ'),
    ...jamoFrom(0x1161, 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'),
    ...jamoFrom(
      0x11a8,
      'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ',
    ),
  },
  joined: true,
  keystrokes: pairs(
    'QWERTOPqwertyuiopasdfghjklzxcvbnm',
    'ㅃㅉㄸㄲㅆㅒㅖㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ',
  ),
}

/** The language's native name. */
export const ownName = '한국어'
