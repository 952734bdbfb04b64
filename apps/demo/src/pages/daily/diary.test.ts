import { createGame } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { optionsFor } from './daily-round.js'
import { withOverdueLost } from './diary.js'
import { emojiOf } from './share.js'

function newDiary() {
  let value = { results: {}, rounds: {} }
  const diary = { get: () => value, update: (change) => void (value = change(value)) }
  /** Opens a day of January, and guesses some letters. */
  function play(number, letters) {
    const game = createGame(optionsFor(diary, { date: `2030-01-0${number}`, word: { word: 'cat' }, alphabet: english }))
    game.start()
    for (const letter of letters) game.guess(letter)
    return game
  }
  return { saved: diary.get, play }
}

it('gives one try', () => {
  const { saved, play } = newDiary()
  play(1, 'uvwxyz')
  const lost = saved()
  expect(lost.results).toEqual({ '2030-01-01': 'lost' })
  play(1, 'cat').newWord()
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
  expect(emojiOf(play(1, 'czat').getSnapshot())).toBe('🟩⬛🟩🟩\n✅ ❤️❤️❤️❤️❤️🤍')
  const game = play(2, 'z')
  game.surrender()
  expect(emojiOf(game.getSnapshot())).toBe('⬛🏳️\n❌ ❤️❤️❤️❤️❤️🤍')
})
