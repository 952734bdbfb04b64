import { expect, it } from 'vitest'
import { frequentWords } from './lists.js'

it.each([
  ['cs', 'czech', ['škola', 'přítel']],
  ['de', 'german', ['schule', 'freund']],
  ['fa', 'persian', ['مدرسه']],
  ['ko', 'korean', ['학교']],
  ['sr', 'serbian', ['школа', 'пријатељ', 'књига', 'џеп']],
])('the %s list has everyday words in its own script, each once', (code, alphabet, everyday) => {
  const words = frequentWords({ code, alphabet })
  expect(words).toEqual(expect.arrayContaining(everyday))
  expect(new Set(words).size).toBe(words.length)
  expect(words.filter((word) => /[\d\s'.-]/.test(word))).toEqual([])
})

it('leaves out what the alphabet cannot play', () => {
  const words = frequentWords({ code: 'ja', alphabet: 'japanese' })
  expect(words).toContain('ありがとう')
  expect(words.filter((word) => /[\p{Ideographic}a-z]/u.test(word))).toEqual([])
})

it.each([
  ['en', 'english'],
  ['sw', 'swahili'],
])('has no list for %s', (code, alphabet) => {
  expect(frequentWords({ code, alphabet })).toBeUndefined()
})
