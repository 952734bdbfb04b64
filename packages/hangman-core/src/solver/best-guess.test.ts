import fc from 'fast-check'
import { getView, initialState } from 'hangman-core'
import { english, greek, russian, spanish } from 'hangman-core/alphabets'
import { createSolver } from 'hangman-core/solver'
import { words as el } from 'hangman-core/words/el'
import { words as ru } from 'hangman-core/words/ru'
import { expect, test } from 'vitest'
import { after, solve, start, surrender } from '../../test/play.js'
import { combine, playOut, viewOf } from '../../test/solver.js'

const rhymes = combine('b c d f h l m p r s t w', 'ad ag an at ed en et ig in ip it og op ot ug un').filter(
  (_, index) => index % 7 > 1,
)

const countWins = (solver, words, rules) => words.filter((word) => playOut(solver, word, rules).status === 'won').length

/** The most words that any way of playing wins, by trying them all. */
function mostWins(words, lives, letters) {
  if (!lives || words.length < 2) return lives && words.length
  const wins = letters.map((letter) => {
    const families = {}
    for (const word of words) (families[[...word].map((char) => +(char === letter)).join('')] ??= []).push(word)
    const rest = letters.filter((other) => other !== letter)
    return Object.values(families).reduce(
      (sum, family) => sum + mostWins(family, family[0].includes(letter) ? lives : lives - 1, rest),
      0,
    )
  })
  return Math.max(...wins)
}

test('it passes over the commonest letter when another wins more', () => {
  // A y is in three words, but cannot tell them apart. A g is in two, and wins both.
  const { bestGuess } = createSolver(['nag', 'sty', 'has', 'pry', 'guy'])
  expect(bestGuess(viewOf('___', '', 1))).toBe('g')
  expect(bestGuess(viewOf('___', '', 6))).toBe('y')
})

test('among a few words, no way of playing wins more', () => {
  const word = fc.string({ minLength: 3, maxLength: 3, unit: fc.constantFrom(...'abcdefg') })
  const lists = fc.uniqueArray(word, { minLength: 6, maxLength: 16 })
  const property = fc.property(lists, fc.integer({ min: 1, max: 3 }), (words, maxWrong) => {
    expect(countWins(createSolver(words), words, { maxWrong })).toBe(mostWins(words, maxWrong, [...'abcdefg']))
  })
  fc.assert(property, { seed: 6, numRuns: 60 })
})

test('a view gets the same guess whatever was asked before', () => {
  const views = [1, 2, 3, 6].flatMap((lives) =>
    ['___', '_a_', '_i_', '__t', '___ ___', '_q___'].map((shown) => viewOf(shown, 'e', lives)),
  )
  const fresh = views.map((view) => createSolver(rhymes).bestGuess(view))
  const solver = createSolver(rhymes)
  countWins(solver, rhymes)
  expect(views.toReversed().map(solver.bestGuess).toReversed()).toEqual(fresh)
  expect(views.map(solver.bestGuess)).toEqual(fresh)
})

test.each([
  ['Russian, with 33 keys', ru, russian],
  ['Greek, with folded letters', el, greek],
])('it wins nearly every word in %s', (_, words, alphabet) => {
  expect(countWins(createSolver(words, alphabet), words, { alphabet }) / words.length).toBeGreaterThan(0.98)
})

test('it tells words apart by any key of an alphabet of 300', () => {
  const letters = Array.from({ length: 300 }, (_, index) => String.fromCodePoint(0x20000 + index))
  const alphabet = { lang: 'zh', letters }
  const words = Array.from({ length: 40 }, (_, index) => letters[299 - (index % 5)] + letters[(index % 8) * 32 + 1])
  // Four misses find the first letter, and seven the second.
  expect(countWins(createSolver(words, alphabet), words, { alphabet, maxWrong: 12 })).toBe(40)
})

test('it searches among more than 32 letters', () => {
  const words = russian.letters.flatMap((letter) => [`${letter}я`, `${letter}${letter}`])
  const { bestGuess } = createSolver(words, russian)
  expect(bestGuess(viewOf('__', '', 2, russian))).toBe('я')
})

test('words that differ only by accents are all won', () => {
  const words = ['cote', 'côte', 'coté', 'côté']
  expect(countWins(createSolver(words), words, { maxWrong: 1 })).toBe(4)
})

test('there is no guess before a round, after it, or with no key left', () => {
  const { bestGuess } = createSolver(['cat'])
  const ended = ['cat', 'uvwxyz', solve('cat'), surrender].map((moves) => after(start('cat'), moves))
  for (const state of [initialState, ...ended]) expect(bestGuess(getView(state))).toBeUndefined()
  expect(bestGuess(viewOf('___', english.letters.join('')))).toBeUndefined()
})

test('any view with a blank and an unused key gets an unused key, however little sense it makes', () => {
  const solver = createSolver(rhymes)
  const char = fc.constantFrom(...'aatx -ñœя', '')
  const slot = fc.oneof(
    { weight: 2, arbitrary: fc.constant({ state: 'hidden' }) },
    fc.record({ state: fc.constantFrom('found', 'missed', 'given'), char }),
  )
  const key = fc.record({
    letter: fc.constantFrom(...spanish.letters),
    state: fc.constantFrom('unused', 'unused', 'hit', 'miss'),
  })
  const views = fc.record({
    slots: fc.array(slot, { maxLength: 5 }),
    keys: fc.uniqueArray(key, { selector: ({ letter }) => letter, maxLength: 27, size: 'max' }),
    lives: fc.constantFrom(1, 2, 6, 99, 0, -1, 1.5, NaN, Infinity),
  })
  const property = fc.property(views, (view) => {
    const unused = view.keys.filter(({ state }) => state === 'unused').map(({ letter }) => letter)
    const canGuess = unused.length && view.slots.some(({ state }) => state === 'hidden')
    expect(canGuess ? unused : [undefined]).toContain(solver.bestGuess(view))
  })
  fc.assert(property, { seed: 6, numRuns: 1000 })
})
