import { expect, it } from 'vitest'
import { readCode } from '../../../game/link/code.js'
import { readResults } from '../../../game/result/code.js'
import { storageKey } from '../../../storage/store.js'
import { takeIn } from '../results/intake.js'
import saved from './fixtures/rooms-v1.json'
import { withRows } from './rows.js'
import { roomStore } from './saved-rooms.js'

const [room] = saved.data
const won = (word) => ({ word: { word }, status: 'won', wrong: 1, moves: [], pass: 0 })
const player = (id, name, ...words) => ({ id, name, results: words.map(won) })
const rowsOf = (tables) =>
  readResults(tables.flatMap(({ results }) => results)).map(({ name, outcomes }) => [name, ...outcomes])

it('opens the save of version 1', () => {
  localStorage.setItem(storageKey('live-rooms'), JSON.stringify(saved))
  expect(roomStore.get()).toEqual(saved.data)
})

it('adds no row for a player without a result, or for one whose row was removed', () => {
  expect(withRows([], room, [player('1', 'Ana'), player('9', 'Ben', 'ox')])).toEqual([])
})

it('keeps one row for a player, the fullest, after two tabs have each written one', () => {
  const [half, whole] = [[player('1', 'Ana', 'ox')], [player('1', 'Ana', 'ox', 'owl')]]
  const both = [...withRows([], room, half), ...withRows([], room, whole)]
  expect(rowsOf(withRows(both, room, whole))).toEqual([['Ana', 1, 1]])
  expect(rowsOf(withRows(withRows([], room, whole), room, half))).toEqual([['Ana', 1, 1]])
})

it('leaves the rows of another room when a player is removed', () => {
  const other = withRows([], { ...room, code: 'CCCCCC' }, [player('1', 'Eva', 'owl')])
  const both = withRows(other, room, [player('1', 'Ana', 'ox')])
  expect(rowsOf(both)).toHaveLength(2)
  expect(withRows(both, room, [])).toEqual(other)
})

it('refuses a pasted result that claims to come from a room', () => {
  const [kept, pasted] = [['ox'], ['ox', 'owl']].map((words) =>
    readResults(withRows([], room, [player('1', 'Ana', ...words)])[0].results),
  )
  expect(takeIn([readCode(room.game)], kept, pasted)).toMatchObject({ kept, added: [] })
})
