import { getView } from 'hangman-core'
import { spanish } from 'hangman-core/alphabets'
import { expect, test } from 'vitest'
import { after, pattern, solve, start } from '../../test/play.js'

test.each([
  ['Crème brûlée', 'CREME BRULEE'],
  ['Crème brûlée', ' cremebrulee! '],
  ['creme', 'crème'],
  ["jack-o'-lantern", 'jack o lantern'],
  ['cœur', 'coeur'],
  ['coeur', 'CŒUR'],
  ['ISO-9000', 'iso'],
])('%s is solved by "%s"', (word, attempt) => {
  expect(getView(after(start(word), solve(attempt)))).toMatchObject({ status: 'won', wrong: 0, wins: 1 })
})

test('a right attempt shows every letter as found', () => {
  const state = after(start('Cat'), 'a', solve('cat'))
  expect(getView(state).slots).toEqual([...'Cat'].map((char) => ({ state: 'found', char })))
})

test.each(['act', 'ca', 'cats', 'кот', 'caяt'])('cat: "%s" costs one life, and shows nothing', (attempt) => {
  const state = after(start('cat'), solve(attempt))
  expect(getView(state)).toMatchObject({ status: 'playing', wrong: 1, moves: [{ word: attempt, hit: false }] })
  expect(pattern(state)).toBe('___')
  expect(getView(state).keys.filter((key) => key.state !== 'unused')).toEqual([])
})

test('a letter with a key of its own must match', () => {
  expect(getView(after(start('año', { alphabet: spanish }), solve('ano'))).wrong).toBe(1)
})

test('a wrong attempt on the last life loses', () => {
  expect(getView(after(start('cat', { maxWrong: 1 }), solve('dog')))).toMatchObject({ status: 'lost', losses: 1 })
})

test.each(['', '  ', '?! 42', 'dog', 'D-Ö-G', 'x'.repeat(201)])(
  'empty, repeated or overlong attempt %# is free',
  (attempt) => {
    const state = after(start('cat'), solve('dog'))
    expect(after(state, solve(attempt))).toBe(state)
  },
)
