import { afterEach, expect, it } from 'vitest'
import { createStore, storageKey } from './store.js'

afterEach(() => history.replaceState(null, '', '/'))

it('migrates the data of an older version, and saves it under the current one', () => {
  localStorage.setItem(storageKey('count'), '{"version":1,"data":"||"}')
  createStore('count', Number, [(tally) => tally.length]).update((count) => count + 1)
  expect(localStorage.getItem(storageKey('count'))).toBe('{"version":2,"data":3}')
})

it('keeps apart two sites on one origin, but not a folder and its index.html', () => {
  const keys = ['/one/', '/one/index.html', '/two/'].map((path) => {
    history.replaceState(null, '', path)
    return storageKey('count')
  })
  expect(keys).toEqual(['hangman:/one/:count', 'hangman:/one/:count', 'hangman:/two/:count'])
})
