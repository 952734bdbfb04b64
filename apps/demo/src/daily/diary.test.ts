import { getView } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { stateOf, withMove } from './diary.js'
import { emojiOf } from './share.js'

const EMPTY = { results: {}, rounds: {} }
const day = (number) => ({ date: `2030-01-0${number}`, word: { word: 'cat' }, alphabet: english })
const guess = (diary, number, letters) =>
  [...letters].reduce((next, letter) => withMove(next, day(number), { type: 'guess', letter }), diary)

it('gives one try', () => {
  const lost = guess(EMPTY, 1, 'uvwxyz')
  expect(lost.results).toEqual({ '2030-01-01': 'lost' })
  expect(guess(lost, 1, 'cat')).toBe(lost)
})

it('keeps the rounds of two dates apart', () => {
  const diary = guess(guess(guess(EMPTY, 1, 'cz'), 2, 'cat'), 1, 'at')
  expect(diary.results).toEqual({ '2030-01-01': 1, '2030-01-02': 0 })
})

it('drops old moves but no result, even when the clock is set back to play a day again', () => {
  const diary = [2, 3, 4].reduce((next, number) => guess(next, number, 'cat'), guess(EMPTY, 1, 'uvwxyz'))
  expect(Object.keys(diary.rounds)).toEqual(['2030-01-02', '2030-01-03', '2030-01-04'])
  expect(guess(diary, 1, 'cat').results).toEqual(diary.results)
})

it('shares a round without its letters', () => {
  const shared = (diary) => emojiOf(getView(stateOf(diary, day(1))))
  expect(shared(guess(EMPTY, 1, 'czat'))).toBe('🟩⬛🟩🟩\n✅ ❤️❤️❤️❤️❤️🤍')
  expect(shared(withMove(guess(EMPTY, 1, 'z'), day(1), { type: 'surrender' }))).toBe('⬛🏳️\n❌ ❤️❤️❤️❤️❤️🤍')
})
