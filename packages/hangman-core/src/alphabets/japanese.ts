import type { Alphabet } from '../types.js'
import { pairs } from '../pairs.js'

const HIRAGANA = 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん'
const KATAKANA = 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン'

/**
 * Japanese in kana: the 46 hiragana are keys, which find the voiced, small and katakana forms too. ー is given, and
 * kanji are refused. A physical keyboard types in romaji.
 */
export const japanese: Alphabet = {
  lang: 'ja',
  letters: [...HIRAGANA],
  // The chart that children learn, two of its columns to a row.
  rows: [
    [...'あいうえおかきくけこ'],
    [...'さしすせそたちつてと'],
    [...'なにぬねのはひふへほ'],
    [...'まみむめもやゆよ'],
    [...'らりるれろわをん'],
  ],
  fold: {
    ...pairs(KATAKANA, HIRAGANA),
    ...pairs('ぁぃぅぇぉゕゖっゃゅょゎゐゑ', 'あいうえおかけつやゆよわいえ'),
    ...pairs('ァィゥェォヵヶッャュョヮヰヱ', 'あいうえおかけつやゆよわいえ'),
  },
  keystrokes: {
    ...pairs('a i u e o ka ki ku ke ko sa si su se so ta ti tu te to na ni nu ne no'.split(' '), HIRAGANA),
    ...pairs('ha hi hu he ho ma mi mu me mo ya yu yo ra ri ru re ro wa wo nn'.split(' '), HIRAGANA.slice(25)),
    ...pairs('ga gi gu ge go za zi zu ze zo da di du de do'.split(' '), 'かきくけこさしすせそたちつてと'),
    ...pairs('ba bi bu be bo pa pi pu pe po'.split(' '), 'はひふへほはひふへほ'),
    ...pairs('shi ji chi tsu fu'.split(' '), 'ししちつふ'),
  },
}

/** The language's native name. */
export const ownName = '日本語'
