import * as alphabets from 'hangman-core/alphabets'
import { findLanguage, languages } from 'hangman-core/languages'
import { createSolver } from 'hangman-core/solver'
import { expect, it } from 'vitest'
import { alphabetOf, frequentWords } from '../../../data/frequent/lists.js'
import { viewOf } from './riddle.js'
import { exampleOfCounting, keysIn, ownLettersIn, vocabularyOf } from './vocabulary.js'

const { english, french, hindi, japanese, korean, persian, spanish } = alphabets
const packOf = async (code) =>
  (await import(`../../../../../packages/hangman-core/src/words/${code}.ts`)).words.map(({ word }) => word)

function solverOf(words, alphabet) {
  const known = vocabularyOf(words, alphabet)
  return createSolver(known.words, known.alphabet)
}

/** The view at the end of a round with six lives, in which each question is answered truthfully. */
function play(word, alphabet, solver) {
  const keys = keysIn(word, alphabet)
  const replies = []
  for (;;) {
    const view = viewOf({ length: keys.length, maxWrong: 6, replies }, alphabet)
    if (view.status !== 'playing') return view
    const letter = solver.bestGuess(view)
    replies.push({ letter, places: [...keys.keys()].filter((place) => keys[place] === letter) })
  }
}

it('finds everyday Spanish words with the list of frequent ones, and not with the pack alone', async () => {
  const pack = await packOf('es')
  const endings = (solver) => ['amigo', 'escuela', 'mesa', 'noche'].map((word) => play(word, spanish, solver).status)
  expect(endings(solverOf(pack, spanish))).toContain('lost')
  expect(endings(solverOf([...frequentWords(findLanguage('es')), ...pack], spanish))).toEqual(Array(4).fill('won'))
})

it.each(languages)('finds the longest word of the $code pack', async (language) => {
  const pack = await packOf(language.code)
  const alphabet = alphabetOf(language)
  const [longest] = pack.filter((word) => !word.includes(' ')).toSorted((a, b) => b.length - a.length)
  expect(play(longest, alphabet, solverOf(pack, alphabet)).status).toBe('won')
})

it.each([
  ['किताब', 'कतब', hindi],
  ['ラーメン', 'らめん', japanese],
  ['학교', 'ㅎㅏㄱㄱㅛ', korean],
  ['کتاب\u200cها', 'کتابها', persian],
  ['cœur', 'coeur', french],
])('knows %s by the places that a player marks, %s', (word, keys, alphabet) => {
  expect(keysIn(word, alphabet)).toEqual([...keys])
  const blanks = viewOf({ length: keys.length, maxWrong: 6, replies: [] }, alphabet)
  expect(solverOf([word], alphabet).candidates(blanks)).toHaveLength(1)
})

it('has an example of counting only where a place is not a character', () => {
  expect(exampleOfCounting(['main', 'arc-en-ciel', 'cœur'], french)).toBe('cœur')
  expect(exampleOfCounting(['café', 'ice cream'], english)).toBeUndefined()
})

it.each([
  ['czech', /^á č ď é ě/],
  ['polish', /^ą ć ę ł ń ó ś ź ż$/],
  ['russian', /^ё й$/],
  ['french', /^$/],
  ['korean', /^$/],
])('names the accented letters that %s has keys for', (name, letters) => {
  expect(ownLettersIn(alphabets[name]).join(' ')).toMatch(letters)
})
