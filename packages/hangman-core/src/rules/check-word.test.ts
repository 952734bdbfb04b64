import { checkWord, HangmanError } from 'hangman-core'
import { russian } from 'hangman-core/alphabets'
import { expect, test } from 'vitest'
import { refusal, start } from '../../test/play.js'

test('привет is refused in English, naming the letter, the alphabet and the remedy', () => {
  const error = checkWord('привет')
  expect(error).toBeInstanceOf(HangmanError)
  expect(error).toBeInstanceOf(Error)
  expect(String(error)).toBe(
    'HangmanError: "привет" has the letter "п", which is not in the "en" alphabet. Use an alphabet that has it.',
  )
  expect(checkWord('привет', russian)).toBeUndefined()
})

test.each([
  ['a foreign word', 'привет', 'unplayable-letter', { word: 'привет', letter: 'п', lang: 'en' }],
  ['one foreign letter', 'cаt', 'unplayable-letter', { word: 'cаt', letter: 'а', lang: 'en' }],
  ['an empty word', '', 'no-letters', { word: '' }],
  ['a word of givens', { word: '1984 🐈' }, 'no-letters', { word: '1984 🐈' }],
  ['201 letters', 'a'.repeat(201), 'word-too-long', { max: 200 }],
  ['two million letters', 'é'.repeat(2_000_000), 'word-too-long', { max: 200 }],
  ['nothing', undefined, 'invalid-word', {}],
  ['null', null, 'invalid-word', {}],
  ['a number', 42, 'invalid-word', {}],
  ['an array', ['cat'], 'invalid-word', {}],
  ['a hint that is not text', { word: 'cat', hint: 7 }, 'invalid-word', {}],
  ['a category that is not text', { word: 'cat', category: {} }, 'invalid-word', {}],
])('checkWord returns, and newWord throws, an error for %s', (_, word, code, params) => {
  for (const error of [checkWord(word), refusal(() => start(word))]) {
    expect([error.code, error.params]).toEqual([code, params])
    expect(error.message).toMatch(/\. Use /)
  }
})

test('a letter is refused when a key that it folds to is missing', () => {
  expect(checkWord('œ', { lang: 'fr', letters: ['o'] }).params.letter).toBe('œ')
})

test('the limit of 200 counts characters as a reader does', () => {
  expect(checkWord('a'.repeat(200))).toBeUndefined()
  expect(checkWord('e\u0301👩🏽‍🚀'.repeat(100))).toBeUndefined()
})

test('an invalid alphabet is returned as an error too', () => {
  expect(checkWord('cat', { lang: 'en', letters: [] }).code).toBe('invalid-alphabet')
})
