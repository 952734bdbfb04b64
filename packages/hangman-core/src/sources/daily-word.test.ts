import { runInNewContext } from 'node:vm'
import { dailyWord } from 'hangman-core'
import { afterEach, expect, test, vi } from 'vitest'
import { refusal } from '../../test/play.js'

const words = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu']

afterEach(() => vi.unstubAllEnvs())

// Clocks change on these days in New York, in Rome, or in Santiago, where that day has no midnight.
const days = ['2030-03-10', '2030-03-31', '2030-09-08', '2030-10-27', '2030-11-03']

test.each([
  ['America/New_York', 300],
  ['Europe/Rome', -60],
  ['America/Santiago', 180],
  ['Pacific/Kiritimati', -840],
])('in %s, each hour of a date has its word, across a clock change too', (zone, offset) => {
  const expected = days.map((day) => dailyWord(words, day))
  vi.stubEnv('TZ', zone)
  expect(new Date(2030, 0, 1).getTimezoneOffset()).toBe(offset)
  for (const time of ['00:00', '02:30', '12:00', '23:59']) {
    expect(days.map((day) => dailyWord(words, new Date(`${day}T${time}`)))).toEqual(expected)
  }
  expect(days.map((day) => dailyWord(words, day))).toEqual(expected)
})

test('over a year, no word comes twice running, and each comes as often as the others', () => {
  const year = Array.from({ length: 364 }, (_, day) => dailyWord(words, new Date(2030, 0, 1 + day, 12)).word)
  expect(year.filter((word, day) => word === year[day - 1])).toEqual([])
  for (const word of words) expect(Math.abs(year.filter((other) => other === word).length - 52)).toBeLessThan(2)
})

test('gives a Word, in any alphabet, with its fields', () => {
  expect(dailyWord(['кот'], '2030-01-01')).toEqual({ word: 'кот' })
  expect(dailyWord([{ word: 'cat', id: 7 }], '2030-01-01')).toEqual({ word: 'cat', id: 7 })
})

test('takes a Date from another frame', () => {
  expect(dailyWord(words, runInNewContext('new Date(2030, 0, 1)'))).toEqual(dailyWord(words, '2030-01-01'))
})

test.each([
  '',
  'today',
  '2030-1-1',
  '2030-02-29',
  '2030-13-01',
  '2030-01-01T00:00Z',
  new Date(NaN),
  0,
  {},
  null,
  undefined,
])('refuses the date %o', (date) => expect(refusal(() => dailyWord(words, date)).code).toBe('invalid-date'))

test.each([[[]], ['cat'], [undefined]])('refuses the list %j', (list) => {
  expect(refusal(() => dailyWord(list, '2030-01-01')).code).toBe('no-words')
})
