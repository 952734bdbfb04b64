import { act, fireEvent } from '@testing-library/react'
import { fromList } from 'hangman-core'
import { expect, test, vi } from 'vitest'
import saveV1 from '../../fixtures/save-v1.json'
import { renderGame } from '../../test/render-game.js'

const stored = (key = 'game') => JSON.parse(localStorage.getItem(key))
const letters = [...'abcdefghijklmnopqrstuvwxyz']

test('a version 1 save opens whole, wins over the words, and fires no callback', () => {
  localStorage.setItem('game', JSON.stringify(saveV1))
  const callback = vi.fn()
  const options = { words: letters, seed: 1, storageKey: 'game', onMove: callback, onRoundEnd: callback }
  const { game, newWord, secret } = renderGame(options)
  const { seed, ...state } = saveV1
  expect(game().state).toEqual(state)
  expect(game()).toMatchObject({ status: 'playing', lives: 3, hint: 'Dessert' })
  expect(callback).not.toHaveBeenCalled()
  newWord()
  expect(secret()).toBe(fromList(letters, { seed })({ index: 4, alphabet: game().alphabet }))
})

test('the save is the state and the seed, never the list', () => {
  const { game, guess } = renderGame({ words: ['cat', 'dog'], storageKey: 'game' })
  guess('z')
  expect(stored()).toEqual({ ...game().state, seed: expect.any(Number) })
})

test('the order of the words goes on across reloads', () => {
  const dealt = letters.map(() => {
    const { secret, newWord, unmount } = renderGame({ words: letters, storageKey: 'game' })
    const word = secret()
    newWord()
    unmount()
    return word
  })
  expect(dealt.sort((a, b) => a.localeCompare(b))).toEqual(letters)
})

test('a changed key loads that key’s game, and costs the other nothing', () => {
  const { game, guess, rerender, secret } = renderGame({ words: ['cat'], storageKey: 'one' })
  guess('c')
  rerender({ words: ['dog'], storageKey: 'two' })
  expect([secret(), game().losses, game().moves]).toEqual(['dog', 0, []])
  rerender({ words: ['owl'], storageKey: 'one' })
  expect([secret(), game().losses, game().moves.length]).toEqual(['cat', 0, 1])
  expect(stored('two').round.secret.word).toBe('dog')
})

test.each(['', '{"version":1', 'null', '{"version":1,"round":{}}'])('the damaged save %j starts afresh', (text) => {
  localStorage.setItem('game', text)
  const { game, guess } = renderGame({ words: ['a'], storageKey: 'game' })
  guess('a')
  expect([game().error, stored().wins]).toEqual([undefined, 1])
})

test.each(['getItem', 'setItem'])('play goes on when %s throws', (method) => {
  localStorage.setItem('game', JSON.stringify(saveV1))
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('Blocked')
  })
  const { game, guess } = renderGame({ words: ['crème'], storageKey: 'game' })
  guess('crem')
  expect(game()).toMatchObject({ status: 'won', error: undefined })
})

test('a save from a newer version is never overwritten, though it comes in mid-game', () => {
  const { game, guess } = renderGame({ words: ['at'], storageKey: 'game' })
  guess('a')
  localStorage.setItem('game', '{"version":2}')
  guess('t')
  expect(game().wins).toBe(1)
  act(game().restart)
  expect(stored()).toEqual({ version: 2 })
})

test('two tabs lose no score, whether or not they hear of each other', () => {
  const [one, two] = [1, 2].map(() => renderGame({ words: ['a'], storageKey: 'game' }))
  one.guess('a')
  two.newWord()
  two.guess('a')
  expect(stored().wins).toBe(2)
  fireEvent(window, new StorageEvent('storage', { key: 'game' }))
  expect(one.game().wins).toBe(2)
})

test('a restart is saved', () => {
  const { game, guess } = renderGame({ words: ['a'], storageKey: 'game' })
  guess('a')
  act(game().restart)
  expect(stored()).toMatchObject({ wins: 0, dealt: 1 })
})
