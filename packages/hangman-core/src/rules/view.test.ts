import { getView, initialState } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, test } from 'vitest'
import { after, reveal, solve, start, surrender } from '../../test/play.js'

const cat = { word: 'Cat!', hint: 'It purrs', category: 'Pets', id: 7 }
const keys = (played) => english.letters.map((letter) => ({ letter, state: played[letter] ?? 'unused' }))
const blank = { alphabet: english, maxWrong: 6, wins: 0, losses: 0 }

test('before the first word it is idle, with the keys in place', () => {
  expect(getView(initialState)).toStrictEqual({
    ...blank,
    status: 'idle',
    slots: [],
    keys: keys({}),
    moves: [],
    wrong: 0,
    lives: 6,
    dealt: 0,
  })
})

test('a running round shows its clues and moves, and nothing else of the secret', () => {
  expect(getView(after(start(cat), 'az', solve('bat'), reveal))).toStrictEqual({
    ...blank,
    status: 'playing',
    slots: [
      { state: 'found', char: 'C' },
      { state: 'found', char: 'a' },
      { state: 'hidden' },
      { state: 'given', char: '!' },
    ],
    keys: keys({ a: 'hit', c: 'hit', z: 'miss' }),
    moves: [
      { type: 'guess', letter: 'a', hit: true },
      { type: 'guess', letter: 'z', hit: false },
      { type: 'solve', word: 'bat', hit: false },
      { type: 'reveal', letter: 'c', hit: true },
    ],
    wrong: 3,
    lives: 3,
    dealt: 1,
    hint: 'It purrs',
    category: 'Pets',
  })
})

test('a lost round tells the missed letters from the found ones', () => {
  const view = getView(after(start(cat), 'a', surrender))
  expect(view.slots.map(({ state, char }) => `${state} ${char}`)).toEqual([
    'missed C',
    'found a',
    'missed t',
    'given !',
  ])
  expect(view.keys).toEqual(keys({ a: 'hit' }))
})

test.each([['cat'], ['uvwxyz'], [surrender]])('once %j ends the round, the answer has all its fields', (moves) => {
  expect(getView(after(start(cat), moves)).answer).toEqual(cat)
})

test('the same state gives the same object', () => {
  const state = start(cat)
  const view = getView(state)
  expect(getView(after(state, 'a'))).not.toBe(view)
  expect(getView(state)).toBe(view)
})

test('editing a word after it was dealt leaves the round alone', () => {
  const word = { word: 'cat' }
  const state = start(word)
  word.word = 'tiger'
  expect(getView(state).slots).toHaveLength(3)
})
