import { createSave } from 'hangman-core'
import { expect, test, vi } from 'vitest'
import { memoryStorage } from '../test/game.js'

const migrations = [({ tally }) => ({ marks: tally.length }), ({ marks }) => ({ count: marks })]
const read = ({ count }) => (typeof count === 'number' ? count : 0)
const openTab = (storage) => createSave({ key: 'k', storage, migrations, read, write: (count) => ({ count }) })
const add = (count) => count + 1

test.each(['{"version":1,"tally":"||"}', '{"version":2,"marks":2}', '{"version":3,"count":2}'])(
  '%s opens, and is saved in the current version',
  (k) => {
    const storage = memoryStorage({ k })
    openTab(storage).update(add)
    expect(storage.items.k).toBe('{"version":3,"count":3}')
  },
)

test.each(['', '{"version":3,"co', 'null', '[]', '7', '{"version":1}', '{"version":0,"count":5}'])(
  'the damaged save %j starts afresh',
  (k) => {
    const storage = memoryStorage({ k })
    openTab(storage).update(add)
    expect(openTab(storage).get()).toBe(1)
  },
)

test('no change is lost between two tabs that have not heard of each other', () => {
  const storage = memoryStorage()
  const tabs = [openTab(storage), openTab(storage)]
  for (const tab of [...tabs, ...tabs]) tab.update(add)
  expect(tabs.map((tab) => tab.get())).toEqual([4, 4])
})

test('beside the save of a newer version it goes on in memory, and leaves that as it is', () => {
  const storage = memoryStorage({ k: '{"version":4,"count":9}' })
  const save = openTab(storage)
  save.update(add)
  save.update(add)
  expect([save.get(), save.isStored(), storage.items.k]).toEqual([2, false, '{"version":4,"count":9}'])
})

test.each([['setItem'], ['setItem', 'getItem']])('it goes on in memory when %s fails', (...methods) => {
  const storage = memoryStorage()
  for (const method of methods) {
    vi.spyOn(storage, method).mockImplementation(() => {
      throw new Error('Refused')
    })
  }
  const save = openTab(storage)
  save.update(add)
  save.update(add)
  expect([save.get(), save.isStored()]).toEqual([2, false])
})
