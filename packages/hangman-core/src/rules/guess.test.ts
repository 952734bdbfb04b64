import { getView, hangmanReducer, initialState } from 'hangman-core'
import { expect, test } from 'vitest'
import { after, guess, pattern, reveal, solve, start, surrender } from '../../test/play.js'

test('a right letter shows in all its places, and costs nothing', () => {
  const state = after(start('banana'), 'a')
  expect(pattern(state)).toBe('_a_a_a')
  expect(getView(state)).toMatchObject({ status: 'playing', wrong: 0, lives: 6 })
})

test('cat: z, z and Z are one miss', () => {
  const state = after(start('cat'), 'z')
  expect(getView(state)).toMatchObject({ wrong: 1, lives: 5 })
  expect(after(state, 'zZ')).toBe(state)
})

test('a repeated hit changes nothing', () => {
  const state = after(start('cat'), 'c')
  expect(after(state, 'cCç')).toBe(state)
})

test.each(['1', ';', '', 'ab', 'Tab', ' ', 'a ', '😀', 'я', '\u0301', '\ud83d'])(
  'cat: %j changes nothing',
  (letter) => {
    const state = start('cat')
    expect(after(state, guess(letter))).toBe(state)
  },
)

test('banana: after a and n it is still playing, and b wins', () => {
  const state = after(start('banana'), 'an')
  expect(getView(state).status).toBe('playing')
  expect(getView(after(state, 'b'))).toMatchObject({ status: 'won', wins: 1, losses: 0 })
})

test('cat: after six misses, c, a and t leave it lost', () => {
  expect(getView(after(start('cat'), 'uvwxy')).status).toBe('playing')
  const state = after(start('cat'), 'uvwxyz', 'cat')
  expect(getView(state)).toMatchObject({ status: 'lost', wrong: 6, lives: 0, wins: 0, losses: 1 })
})

test('a round can be won on the last life', () => {
  expect(getView(after(start('cat'), 'uvwxy', 'cat'))).toMatchObject({ status: 'won', lives: 1 })
})

test.each([
  ['before the first word', initialState],
  ['after a win', after(start('cat'), 'cat')],
  ['after a loss', after(start('cat'), 'uvwxyz')],
])('%s, no move changes anything', (_, state) => {
  for (const move of [guess('q'), solve('cat'), reveal, surrender]) expect(after(state, move)).toBe(state)
})

test.each([
  [{ type: '@@redux/INIT' }],
  [{ type: 'guess' }],
  [guess(7)],
  [guess(['c'])],
  [guess('c'.repeat(1_000_000))],
  [{ type: 'solve' }],
  [solve({ word: 'cat' })],
  [{}],
  ['guess'],
  [null],
  [undefined],
])('unknown or malformed action %# returns the same state', (action) => {
  const state = start('cat')
  expect(hangmanReducer(state, action)).toBe(state)
  expect(hangmanReducer(undefined, action)).toBe(initialState)
})

test('a guess is recorded as its key, without any other field of the action', () => {
  const state = after(start('cat'), { type: 'guess', letter: 'À', hit: false, meta: () => {} })
  expect(state.round.moves).toEqual([{ type: 'guess', letter: 'a' }])
})
