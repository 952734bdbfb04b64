import { createSolver } from 'hangman-core/solver'
import { expect, test } from 'vitest'
import { combine, playOut, viewOf } from '../../test/solver.js'

const verbs = combine('walk jump paint climb melt fold crush boil', 's ed er ers ing ings able')
const without = (...words) => verbs.filter((word) => !words.includes(word))

test('an unknown word is guessed from the letters before and after its blanks', () => {
  const { bestGuess, candidates } = createSolver(without('jumping'))
  expect(candidates(viewOf('j_mping'))).toEqual([])
  expect(['j_mping', '_umping', 'jumpi_g', 'jumpin_'].map((shown) => bestGuess(viewOf(shown)))).toEqual([...'ujng'])
})

test('unknown words made of known parts are won', () => {
  const unknown = ['walkable', 'jumpers', 'painted', 'climbings', 'melts', 'folder']
  const solver = createSolver(without(...unknown))
  expect(unknown.map((word) => playOut(solver, word).status)).toEqual(unknown.map(() => 'won'))
})

test.each(['qvyz', 'x', 'qz'.repeat(100), 'q z-'.repeat(50)])('unheard-of word %# is played to its end', (word) => {
  expect(playOut(createSolver(verbs), word, { maxWrong: 26 }).status).toBe('won')
})

test('the last blank of a very long word is still judged by its neighbours', () => {
  expect(createSolver(verbs).bestGuess(viewOf(`${'qz'.repeat(95)}jumpin_`))).toBe('g')
})

test('a phrase in the dictionary is played as a whole', () => {
  const solver = createSolver([...combine('b h m', 'at et'), 'see', 'eel', 'fox cub'])
  expect(playOut(solver, 'Fox cub').wrong).toBe(0)
})

test.each(['jazz quiz, lynx!', 'lynx-jazz', "o'clock rhythm"])('"%s" is played word by word', (phrase) => {
  const solver = createSolver([...verbs, 'jazz', 'quiz', 'lynx', 'rhythm', "o'clock"])
  expect(playOut(solver, phrase).wrong).toBeLessThan(3)
})

test('a word of a phrase is read by the words that fit it, not by common runs of letters', () => {
  const { bestGuess } = createSolver([...combine('cab', 'in le s by aret'), 'car', "i'm", 'in', 'ink', 'inn'])
  expect(bestGuess(viewOf('ca_ 42'))).toBe('r')
  expect(bestGuess(viewOf('42-ca_'))).toBe('r')
  expect(bestGuess(viewOf("i'_ 42"))).toBe('m')
})
