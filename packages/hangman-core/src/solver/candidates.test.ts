import fc from 'fast-check'
import { checkWord, getView } from 'hangman-core'
import { english, french, german, greek, spanish, turkish } from 'hangman-core/alphabets'
import { createSolver } from 'hangman-core/solver'
import { expect, test } from 'vitest'
import { after, refusal, solve, start, surrender } from '../../test/play.js'
import { viewOf } from '../../test/solver.js'

test('a candidate has the shown letters, no missed one, and no played one behind a blank', () => {
  const { candidates } = createSolver(['hat', 'cat', 'cot', 'bat', 'tat', 'cats', { word: 'rat', hint: 'Rodent' }])
  expect(candidates(viewOf('___'))).toEqual(['hat', 'cat', 'cot', 'bat', 'tat', 'rat'])
  expect(candidates(viewOf('_at', 'b'))).toEqual(['hat', 'cat', 'rat'])
  expect(candidates(viewOf('__z'))).toEqual([])
})

test('given characters must match, and in their places', () => {
  const { candidates } = createSolver(['ice cream', 'ice-cream', 'icecreams', 'iced team', 'B-52', 'B-17'])
  expect(candidates(viewOf('___ _____'))).toEqual(['ice cream'])
  expect(candidates(viewOf('_-52'))).toEqual(['B-52'])
})

test('case and folded accents do not matter, and the spelling is kept', () => {
  const { candidates } = createSolver(['Pêche', 'péché', 'PÊCHE', 'pe\u0302che', 'cœurs', 'cœur'], french)
  expect(candidates(viewOf('_e__e'))).toEqual(['Pêche', 'péché'])
  expect(candidates(getView(after(start('COEUR'), 'oe')))).toEqual(['cœur'])
})

test('a letter with a key of its own is not its base letter', () => {
  expect(createSolver(['año', 'ano'], spanish).candidates(viewOf('_n_', '', 6, spanish))).toEqual(['ano'])
})

test('a finished round leaves the word that it shows', () => {
  const { candidates } = createSolver(['cat', 'bat'])
  for (const end of [solve('cat'), surrender]) expect(candidates(getView(after(start('cat'), end)))).toEqual(['cat'])
})

test('the odds are the share of the candidates that a key would hit', () => {
  const { odds } = createSolver(['éte', 'ate', 'ore', 'ice', 'tree'])
  const view = viewOf('___')
  expect([...'eTéoz'].map((letter) => odds(view, letter))).toEqual([1, 0.5, 1, 0.25, 0])
  for (const letter of ['', 'te', '1', 'я', undefined]) expect(odds(view, letter)).toBe(0)
  expect(odds(viewOf('_______'), 'e')).toBe(0)
})

test('entries that cannot be played are passed over', () => {
  const { candidates } = createSolver(['кот', '123', '', null, 7, {}, 'a'.repeat(201), 'cat'])
  expect(candidates(viewOf('___'))).toEqual(['cat'])
  expect(candidates(viewOf('123'))).toEqual([])
  expect(candidates(viewOf('_'.repeat(201)))).toEqual([])
})

test.each([
  [[], 'Add a word.'],
  [['кот'], 'the letter "к"'],
  [[null], 'Not a word.'],
  ['cat', 'Use an array'],
  [undefined, 'Use an array'],
])('the dictionary %j is refused, with the reason', (dictionary, reason) => {
  const { code, message } = refusal(() => createSolver(dictionary))
  expect(code).toBe('no-words')
  expect(message).toContain(reason)
})

test('an invalid alphabet is refused', () => {
  expect(refusal(() => createSolver(['cat'], { lang: 'en' })).code).toBe('invalid-alphabet')
})

test('whatever word the game accepts is a candidate at every step of its round', () => {
  const text = fc.string({ maxLength: 5, unit: fc.constantFrom(...'aeiosAIéœßİıσςΣά -7😀', '\u0301', '\ud83d') })
  const property = fc.property(text, fc.constantFrom(english, german, greek, turkish), (word, alphabet) => {
    if (checkWord(word, alphabet)) return refusal(() => createSolver([word], alphabet)).code === 'no-words'
    const { candidates } = createSolver([word], alphabet)
    let state = start(word, { alphabet, maxWrong: 99 })
    for (const letter of alphabet.letters) {
      expect(candidates(getView(state))).toEqual([word])
      state = after(state, letter)
    }
  })
  fc.assert(property, { seed: 6, numRuns: 200 })
})
