import { describe, expect, test } from 'vitest'
import { after, pattern, solve, start } from '../../test/play.js'
import { checkWord, getView } from '../index.js'
import * as named from './index.js'

const alphabets = new Map(Object.entries(named))
const play = (name, word, ...moves) => after(start(word, { alphabet: alphabets.get(name) }), ...moves)
const hitsOf = (state) => getView(state).moves.map(({ hit }) => hit)

test.each([
  ['arabic', 28, 'rtl'],
  ['persian', 32, 'rtl'],
  ['japanese', 46, undefined],
  ['vietnamese', 29, undefined],
  ['serbian', 30, undefined],
])('%s has %i keys', (name, count, dir) => {
  expect([alphabets.get(name).letters.length, alphabets.get(name).dir]).toEqual([count, dir])
})

test.each([
  ['arabic', 'أسد', 'ا', 'أ__'],
  ['arabic', 'آإ مؤ بئر ماء', 'اوي', 'آإ _ؤ _ئ_ _اء'],
  ['arabic', 'قِطَّة', 'طت', '_طَّة'.normalize()],
  ['persian', 'كتابي', 'کی', 'ك___ي'],
  ['persian', 'کتابی', 'كي', 'ک___ی'],
  ['persian', 'گل\u200cها', '', '__\u200c__'],
  ['hindi', 'किताब', 'कब', 'कि_ब'],
  ['hindi', 'पेड़', 'ड', '_ड़'],
  ['punjabi', 'ਸ਼ੇਰ', 'ਸ', 'ਸ਼ੇ_'],
  ['korean', '학교', 'ㄱ', '__ㄱㄱ_'],
  ['korean', '닭 사과'.normalize('NFD'), 'ㄱㅏ', '_ㅏ_ㄱ _ㅏㄱ_ㅏ'],
  ['korean', '까치', 'ㄱ', '____'],
  ['japanese', 'ラーメン', '', '_ー__'],
  ['japanese', 'パン ぱん', 'は', 'パ_ ぱ_'],
  ['vietnamese', 'ặậệộợự', 'aeou', '______'],
  ['vietnamese', 'ặậệộợự', 'ăâêôơư', 'ặậệộợự'],
  ['romanian', 'şcoală ţară', 'șț', 'ş_____ ţ___'],
  ['romanian', 'școală', 'şs', 'ș_____'],
  ['czech', 'chata', 'h', '_h___'],
  ['hungarian', 'szív', 'z', '_z__'],
  ['croatian', 'ljubav ǉ', 'j', '_j____ _j'],
  ['catalan', 'col·legi', 'c', 'c__·____'],
])('in %s, "%s" after %s shows "%s"', (name, word, guesses, shown) => {
  expect(pattern(play(name, word, guesses))).toBe(shown)
})

test.each([
  ['korean', '학교', 'ㅎㅏㄱㅛ'],
  ['japanese', 'がっこう', 'かつこう'],
  ['japanese', 'ラーメン', 'らめん'],
])('in %s, "%s" is won by %s', (name, word, guesses) => {
  expect(getView(play(name, word, guesses))).toMatchObject({ status: 'won', wrong: 0 })
})

test('Vietnamese folds only the tone', () => {
  expect(hitsOf(play('vietnamese', 'Việt', 'êe'))).toEqual([true, false])
})

test('a Korean syllable is no guess, since it is several keys', () => {
  expect(hitsOf(play('korean', '학교', '학'))).toEqual([])
})

test('kanji are refused, with the remedy', () => {
  expect(checkWord('学校', named.japanese)).toMatchObject({
    code: 'unplayable-letter',
    params: { letter: '学' },
    message: expect.stringContaining('in kana'),
  })
})

describe('vowel signs', () => {
  test('are on the blanks, and a nukta is not', () => {
    expect(getView(play('hindi', 'ज़ेबरा')).slots).toEqual([
      { state: 'hidden', signs: 'े' },
      { state: 'hidden' },
      { state: 'hidden', signs: 'ा' },
    ])
  })

  test.each([
    ['hindi', 'किताब', ['कुतुब', 'कातिब', 'कतब', 'किताब']],
    ['punjabi', 'ਕਿਤਾਬ', ['ਕੁਤੁਬ', 'ਕਾਤਿਬ', 'ਕਤਬ', 'ਕਿਤਾਬ']],
  ])('count in an attempt at the whole word in %s', (name, word, attempts) => {
    expect(hitsOf(play(name, word, ...attempts.map(solve)))).toEqual([false, false, false, true])
  })

  test.each([
    ['चाँद', 'चांद'],
    ['ज़ेबरा', 'जेबरा'],
  ])('allow for both spellings of %s', (word, other) => {
    expect(play('hindi', word, solve(other)).wins).toBe(1)
  })
})

test.each([{ signs: 'ि' }, { signs: ['x'] }, { keystrokes: { a: 1 } }])('an alphabet with %j is refused', (fields) => {
  expect(checkWord('क', { ...named.hindi, ...fields })?.code).toBe('invalid-alphabet')
})
