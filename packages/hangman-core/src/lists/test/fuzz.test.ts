import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HangmanError } from '../../index.js'
import { readWordList } from '../index.js'

const SYNTAX = [
  '\n',
  '\n',
  '\n',
  '\r',
  '\t',
  ',',
  ';',
  ':',
  '|',
  ' ',
  ' - ',
  '"',
  "'",
  '[',
  ']',
  '{',
  '}',
  '#',
  '(',
  ')',
  '\\',
  '1. ',
]
const CONTENT = [
  'cat',
  'Dog',
  'word',
  'hint',
  'Animals',
  'é',
  'Ã¼',
  'я',
  '🐈',
  '\ud83d',
  '7',
  '__proto__',
  '<b>',
  '&amp;',
  '{{c1::',
]
const STARTS = ['', '', '', 'sep=', '#separator:', '#html:true\n#deck column:', '<kvtml><entries><entry>', 'x = [']

const text = fc
  .tuple(fc.constantFrom(...STARTS), fc.array(fc.constantFrom(...SYNTAX, ...CONTENT), { maxLength: 60, size: 'max' }))
  .map(([start, pieces]) => start + pieces.join(''))
const key = fc.constantFrom('word', 'words', 'hint', 'hints', 'name', 'category', 'cat', '__proto__', '', '1')
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    key,
    fc.jsonValue({ maxDepth: 0 }),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(key, tie('json'), { maxKeys: 4 }),
  ),
}))
const column = fc.constantFrom(undefined, undefined, undefined, null, 0, 1, 2, 'word')
const options = fc.oneof(
  fc.constant({}),
  fc.record({
    wordColumn: column,
    hintColumn: column,
    categoryColumn: column,
    separator: fc.constantFrom(undefined, ...SYNTAX),
  }),
)

test.each([
  ['bytes', fc.uint8Array({ maxLength: 200, size: 'max' })],
  ['bytes of legacy text', fc.uint8Array({ min: 32, maxLength: 60, size: 'max' })],
  ['text', text],
  ['JSON', json.map((value) => JSON.stringify(value, null, 1))],
])(
  'any %s gives tidy words or a HangmanError',
  (_, input) => {
    let lists = 0
    const property = fc.property(input, options, (file, chosen) => {
      let list
      try {
        list = readWordList(file, chosen)
      } catch (error) {
        if (error instanceof HangmanError) return
        throw error
      }
      lists++
      const words = list.words.map(({ word }) => word)
      expect(words.filter((word) => word !== word.trim() || !/\p{L}/u.test(word) || /\p{Cc}/u.test(word))).toEqual([])
      expect(new Set(words).size).toBe(words.length)
      expect(list.skipped.filter(({ line }) => !(line >= 1))).toEqual([])
      expect(list.columns.some(({ role }) => role === 'word')).toBe(true)
    })
    fc.assert(property, { seed: 4, numRuns: 1000 })
    expect(lists).toBeGreaterThan(0)
  },
  60_000,
)
