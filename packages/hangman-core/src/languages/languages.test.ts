import { findLanguage, languages } from 'hangman-core/languages'
import { expect, test } from 'vitest'

test('each language has a code and a name of its own', () => {
  expect(languages).toContainEqual({ code: 'el', name: 'Ελληνικά', alphabet: 'greek' })
  expect(new Set(languages.map(({ code }) => code)).size).toBe(languages.length)
  expect(new Set(languages.map(({ name }) => name)).size).toBe(languages.length)
})

test.each([
  ['pt-BR', 'pt'],
  [' DE_at.UTF-8', 'de'],
  ['iw-IL', 'he'],
  ['fiji', undefined],
  ['constructor', undefined],
  ['', undefined],
])('the language of "%s" is %s', (tag, code) => {
  expect(findLanguage(tag)?.code).toBe(code)
})
