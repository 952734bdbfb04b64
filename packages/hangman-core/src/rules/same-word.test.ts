import { fromList, normalizeWord } from 'hangman-core'
import { turkish } from 'hangman-core/alphabets'
import { readWordList } from 'hangman-core/lists'
import { expect, test } from 'vitest'

test.each([
  ['KIR', 'kir', 'tr', false],
  ['IŞIK', 'ışık', 'tr', true],
  ['KIR', 'kir', 'en', true],
  ['İzmir', 'izmir', 'en', true],
  ['ΟΔΟΣ', 'οδοσ', 'el', true],
  ['caf\u00e9', 'CAFE\u0301', 'fr_FR', true],
  ['café', 'cafe', 'fr', false],
])('%s and %s in %s are the same word: %s', (one, other, lang, same) => {
  expect(normalizeWord(one, lang) === normalizeWord(other, lang)).toBe(same)
})

test('a Turkish list keeps KIR beside kir, and IŞIK once, when it is read and when it is dealt', () => {
  const words = ['KIR', 'kir', 'IŞIK', 'ışık']
  expect(readWordList(words.join('\n')).words.map(({ word }) => word)).toEqual(['KIR', 'kir', 'IŞIK'])
  const deal = fromList(words, { shuffle: false })
  expect([0, 1, 2, 3].map((index) => deal({ index, alphabet: turkish }))).toEqual(['KIR', 'kir', 'IŞIK', 'KIR'])
})

test('entries that differ in their annotation are both dealt', () => {
  const words = ['animal', 'sport', 'sport'].map((annotation) => ({ word: 'bat', annotation }))
  const deal = fromList(words, { shuffle: false })
  expect([0, 1, 2].map((index) => deal({ index, alphabet: turkish }).annotation)).toEqual(['animal', 'sport', 'animal'])
})
