import { expect, it } from 'vitest'
import { statisticsOf } from './statistics.js'

const results = { '2028-02-28': 1, '2028-03-01': 0, '2028-02-29': 1 }

it.each([
  ['counts today', results, '2028-03-01', 3, 3],
  ['stands until today is played', results, '2028-03-02', 3, 3],
  ['ends with a day that was left out', results, '2028-03-03', 0, 3],
  ['ends with a loss', { ...results, '2028-03-02': 'lost' }, '2028-03-02', 0, 3],
  ['begins again after a loss', { ...results, '2028-03-02': 'lost', '2028-03-03': 5 }, '2028-03-03', 1, 3],
  ['runs over New Year', { '2028-12-31': 0, '2029-01-01': 0 }, '2029-01-01', 2, 2],
  ['is none at first', {}, '2028-03-01', 0, 0],
])('a streak %s', (_, given, today, streak, best) => {
  expect(statisticsOf(given, today)).toMatchObject({ streak, best })
})

it('a streak stands while yesterday’s round can be finished', () => {
  expect(statisticsOf(results, '2028-03-03', true).streak).toBe(3)
})

it('counts the games by their misses', () => {
  const { played, won, chart } = statisticsOf({ ...results, '2028-03-02': 'lost' }, '2028-03-02')
  expect([played, won]).toEqual([4, 3])
  expect(chart.map(({ result, count }) => `${result}:${count}`).join(' ')).toBe('0:1 1:2 2:0 3:0 4:0 5:0 lost:1')
})
