import { getView } from 'hangman-core'
import { expect, test } from 'vitest'
import { after, pattern, reveal, start } from '../../test/play.js'

test('plays the first unguessed key of the word for one life, and records it', () => {
  const state = after(start('1. Bánana'), 'b', reveal)
  expect(pattern(state)).toBe('1. Bá_a_a')
  expect(getView(state)).toMatchObject({ status: 'playing', wrong: 1 })
  expect(getView(state).keys[0]).toEqual({ letter: 'a', state: 'hit' })
  expect(state.round.moves.at(-1)).toEqual({ type: 'reveal', letter: 'a' })
  expect(after(state, 'a')).toBe(state)
})

test('picks the letter itself, whatever the action names', () => {
  expect(pattern(after(start('cat'), { type: 'reveal', letter: 't' }))).toBe('c__')
})

test('can win', () => {
  const state = after(start('cat', { maxWrong: 2 }), 'ca', reveal)
  expect(getView(state)).toMatchObject({ status: 'won', lives: 1, wins: 1, losses: 0 })
})

test('does nothing on the last life', () => {
  const state = after(start('cat'), 'ca', 'uvwxy')
  expect(after(state, reveal)).toBe(state)
})
