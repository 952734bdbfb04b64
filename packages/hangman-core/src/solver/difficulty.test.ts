import { russian } from 'hangman-core/alphabets'
import { createSolver } from 'hangman-core/solver'
import { words } from 'hangman-core/words/en'
import { words as ru } from 'hangman-core/words/ru'
import { expect, test } from 'vitest'
import { refusal } from '../../test/play.js'
import { combine } from '../../test/solver.js'

test.each([
  ['in the dictionary', [...words, 'jazz', 'international']],
  ['outside it', words],
])('jazz is harder than international, %s', (_, dictionary) => {
  const { difficulty } = createSolver(dictionary)
  expect(difficulty('jazz')).toBeGreaterThan(difficulty('international') + 0.2)
})

test('a word with many rhymes is harder than the same word with none', () => {
  const crowded = createSolver([...words, ...combine('b d f g h k m p s t w', 'ill')])
  expect(crowded.difficulty('will')).toBeGreaterThan(createSolver([...words, 'will']).difficulty('will'))
})

test('length does not decide', () => {
  const { difficulty } = createSolver(words)
  expect(difficulty('jazz')).toBeGreaterThan(difficulty('rate'))
  expect(difficulty('fuzzy buzz')).toBeGreaterThan(difficulty('rate'))
})

test('a short list gets many different ratings, all from 0 to 1', () => {
  const ratings = ru.map(createSolver(ru, russian).difficulty)
  expect(ratings.filter((rating) => !(rating >= 0 && rating <= 1))).toEqual([])
  expect(new Set(ratings).size).toBeGreaterThan(15)
})

test('case, accents and a hint make no difference', () => {
  const { difficulty } = createSolver(words)
  expect(difficulty({ word: 'CRÈME', hint: 'Dessert' })).toBe(difficulty('creme'))
})

test('a word that cannot be played is refused as the game refuses it', () => {
  expect(refusal(() => createSolver(words).difficulty('кот')).code).toBe('unplayable-letter')
})
