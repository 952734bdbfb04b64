import { afterEach, expect, it, vi } from 'vitest'
import { createStore, storageKey } from './store.js'

const openTab = () => createStore('count', 2, (data) => (typeof data === 'number' ? data : 0))
const add = (count) => count + 1

afterEach(() => {
  vi.restoreAllMocks()
  localStorage.clear()
  history.replaceState(null, '', '/')
})

it('saves a value with its version', () => {
  openTab().update(add)
  expect(localStorage.getItem(storageKey('count'))).toBe('{"version":2,"data":1}')
})

it('loses no change between two tabs that have not heard of each other', () => {
  const tabs = [openTab(), openTab()]
  for (const tab of [...tabs, ...tabs]) tab.update(add)
  expect(tabs.map((tab) => tab.get())).toEqual([4, 4])
})

it.each(['', '{"version":2,"da', 'null', '[]', '7', '{"version":2,"data":"x"}'])('starts afresh from %j', (text) => {
  localStorage.setItem(storageKey('count'), text)
  openTab().update(add)
  expect(openTab().get()).toBe(1)
})

it('goes on in memory beside the save of a newer version, and leaves that as it is', () => {
  localStorage.setItem(storageKey('count'), '{"version":3,"data":9}')
  const store = openTab()
  store.update(add)
  store.update(add)
  expect(store.get()).toBe(2)
  expect(localStorage.getItem(storageKey('count'))).toBe('{"version":3,"data":9}')
})

it.each([['setItem'], ['setItem', 'getItem']])('goes on in memory when %s fails', (...methods) => {
  for (const method of methods) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Refused')
    })
  }
  const store = openTab()
  store.update(add)
  store.update(add)
  expect(store.get()).toBe(2)
})

it('keeps apart two sites on one origin, but not a folder and its index.html', () => {
  const keys = ['/one/', '/one/index.html', '/two/'].map((path) => {
    history.replaceState(null, '', path)
    return storageKey('count')
  })
  expect(keys).toEqual(['hangman:/one/:count', 'hangman:/one/:count', 'hangman:/two/:count'])
})
