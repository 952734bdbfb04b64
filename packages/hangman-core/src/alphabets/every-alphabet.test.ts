import { describe, expect, test } from 'vitest'
import { exemplarsOf } from '../../../../scripts/languages/cldr.js'
import { alphabets } from '../../test/alphabets.js'
import { after, pattern, start } from '../../test/play.js'
import { checkWord } from '../index.js'

/** What CLDR lists and no key finds: sacred syllables, the avagraha of Sanskrit verse, and kanji. */
const NO_KEY = /[ॐੴऽ\p{sc=Han}]/u
/** The marks that need no key and are no sign: a stress mark, the nukta, and Arabic's vowels. */
const OPTIONAL_MARKS = /[\u0301\u093c\u0a3c\u064b-\u0654\u0670]/u

describe.each(alphabets)('the $lang alphabet', (alphabet) => {
  const { lang, letters, rows, signs = [], fold = {}, keystrokes = {} } = alphabet
  const exemplars = exemplarsOf(lang)

  test("finds every letter of CLDR's exemplar set, and knows every mark", () => {
    const refused = exemplars.filter((char) => /\p{L}/u.test(char) && checkWord(char, alphabet))
    expect(refused.filter((letter) => !NO_KEY.test(letter))).toEqual([])
    const unknown = exemplars.filter((char) => /\p{M}/u.test(char) && !signs.includes(char))
    expect(unknown.filter((mark) => !OPTIONAL_MARKS.test(mark))).toEqual([])
  })

  test('has no key that those letters do not need, but a to z for foreign names', () => {
    const needed = new Set(
      exemplars.flatMap((char) => [char, ...char.normalize('NFD')].map((part) => fold[part] ?? part)),
    )
    expect(letters.filter((key) => !needed.has(key) && !/[a-z]/.test(key))).toEqual([])
  })

  test('has its keys in dictionary order, and each once in rows that fit a phone', () => {
    const { compare } = new Intl.Collator(lang)
    expect(letters).toEqual([...letters].sort(compare))
    expect(rows.flat().sort(compare)).toEqual(letters)
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(12)
  })

  test('lets each key find itself and nothing else', () => {
    const dealt = start(letters.join(''), { alphabet })
    for (const key of letters) expect(pattern(after(dealt, key)).replaceAll('_', '')).toBe(key)
  })

  test('is plain data, whose folds and keystrokes lead to its keys', () => {
    expect(JSON.parse(JSON.stringify(alphabet))).toStrictEqual(alphabet)
    expect([...letters, ...signs]).toEqual(expect.arrayContaining([...Object.values(fold).join('')]))
    expect(new Set(Object.values(keystrokes))).toEqual(new Set(alphabet.keystrokes && letters))
  })
})
