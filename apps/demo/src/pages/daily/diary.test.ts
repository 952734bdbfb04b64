import { getView } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { stateOf, withMove } from './daily-round.js'
import { withOverdueLost } from './diary.js'
import { emojiOf } from './share.js'

function newDiary() {
  let value = { results: {}, rounds: {} }
  /** Guesses some letters on a day of January, where `!` gives up. It returns the view after them. */
  function play(number, letters) {
    const day = { date: `2030-01-0${number}`, word: { word: 'cat' }, alphabet: english }
    for (const letter of letters) value = withMove(value, day, { type: letter === '!' ? 'surrender' : 'guess', letter })
    return getView(stateOf(value, day))
  }
  return { saved: () => value, play }
}

it('gives one try', () => {
  const { saved, play } = newDiary()
  play(1, 'uvwxyz')
  const lost = saved()
  expect(lost.results).toEqual({ '2030-01-01': 'lost' })
  play(1, 'cat')
  expect(saved()).toBe(lost)
})

it('keeps the rounds of two dates apart', () => {
  const { saved, play } = newDiary()
  play(1, 'cz')
  play(2, 'cat')
  play(1, 'at')
  expect(saved().results).toEqual({ '2030-01-01': 1, '2030-01-02': 0 })
})

it('drops old moves but no result, even when the clock is set back to play a day again', () => {
  const { saved, play } = newDiary()
  play(1, 'uvwxyz')
  for (const number of [2, 3, 4]) play(number, 'cat')
  const { rounds, results } = saved()
  expect(Object.keys(rounds)).toEqual(['2030-01-02', '2030-01-03', '2030-01-04'])
  play(1, 'cat')
  expect(saved().results).toEqual(results)
})

it('counts a round as lost once the day after its own is over', () => {
  const { saved, play } = newDiary()
  play(1, 'vwxyz')
  play(2, '')
  expect(withOverdueLost(saved(), '2030-01-02')).toBe(saved())
  expect(withOverdueLost(saved(), '2030-01-09').results).toEqual({ '2030-01-01': 'lost' })
})

it('drops no unfinished round, however many follow it', () => {
  const { saved, play } = newDiary()
  for (const number of [1, 2, 3, 4, 5]) play(number, 'z')
  expect(Object.values(withOverdueLost(saved(), '2030-01-09').results)).toEqual(Array(5).fill('lost'))
})

it('shares a round without its letters', () => {
  const { play } = newDiary()
  expect(emojiOf(play(1, 'czat'))).toBe('🟩⬛🟩🟩\n✅ ❤️❤️❤️❤️❤️🤍')
  expect(emojiOf(play(2, 'z!'))).toBe('⬛🏳️\n❌ ❤️❤️❤️❤️❤️🤍')
})
