import { english, greek, hebrew } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import saved from './fixtures/guess-v1.json'
import { viewOf } from './riddle.js'
import { readRiddle } from './saved-riddles.js'

const spelling = ({ slots }) => slots.map(({ char }) => char ?? '_').join('')
const riddle = (length, replies, maxWrong = 6) => ({
  length,
  maxWrong,
  replies: Object.entries(replies).map(([letter, places]) => ({ letter, places })),
})

it('opens a saved riddle', () => {
  const view = viewOf(readRiddle(saved.data.en, english), english)
  expect([spelling(view), view.lives, view.status, view.keys.length]).toEqual(['_a_a_a', 5, 'playing', 26])
})

it('shows no letter that the player never gave, even when the computer has lost', () => {
  const view = viewOf(riddle(3, { a: [1], e: [] }, 1), english)
  expect([spelling(view), view.status, view.answer]).toEqual(['_a_', 'lost', undefined])
})

it.each([
  ['mom', english, { m: [0, 2], o: [1] }],
  ['מים', hebrew, { מ: [0, 2], י: [1] }],
  ['σας', greek, { σ: [0, 2], α: [1] }],
])('is won when %s is spelled out', (word, alphabet, replies) => {
  const view = viewOf(riddle(3, replies), alphabet)
  expect([spelling(view), view.status]).toEqual([word, 'won'])
})

it.each(['ə', '一'])('plays with an alphabet that has the key %s', (letter) => {
  const alphabet = { lang: 'und', letters: ['d', letter, 'v'] }
  const begun = viewOf(riddle(3, { [letter]: [1] }), alphabet)
  expect([spelling(begun), begun.status, begun.keys.length]).toEqual([`_${letter}_`, 'playing', 3])
  expect(viewOf(riddle(3, { [letter]: [1], d: [0], v: [2] }), alphabet).status).toBe('won')
})

it.each([
  ['nothing', undefined],
  ['a huge length', riddle(1e9, {})],
  ['no lives', riddle(3, {}, 0)],
  ['a foreign letter', riddle(3, { ж: [0] })],
  ['a place outside the word', riddle(3, { a: [3] })],
  ['two letters in one place', riddle(3, { a: [0], b: [0] })],
  ['a reply after the end', riddle(3, { a: [], b: [] }, 1)],
])('refuses a save with %s', (_, data) => {
  expect(readRiddle(data, english)).toBeUndefined()
})
