import { act, renderHook } from '@testing-library/react'
import { useHangman } from 'hangman-react'
import { es } from 'hangman-react/locales'
import { expect, test, vi } from 'vitest'
import { renderGame } from '../../test/render-game.js'

/** A source whose requests are answered by the test. */
function slowSource() {
  const requests = []
  const words = (request) => new Promise((resolve, reject) => requests.push({ ...request, resolve, reject }))
  return { words, requests }
}

test('without words the game is idle until it is given one', () => {
  const { game, newWord } = renderGame({})
  newWord()
  expect(game()).toMatchObject({ status: 'idle', error: undefined, loading: false })
  newWord('cat')
  expect(game()).toMatchObject({ status: 'playing', dealt: 1 })
})

test('a word is dealt as soon as the list has one', () => {
  const { game, rerender } = renderGame({ words: [] })
  expect(game()).toMatchObject({ status: 'idle', error: { code: 'no-words' } })
  rerender({ words: ['cat', 'dog'] })
  expect(game()).toMatchObject({ status: 'playing', dealt: 1, error: undefined })
})

test('a new array restarts nothing; words and rules apply from the next word, the locale at once', () => {
  const { game, rerender, guess, newWord, secret } = renderGame({ words: ['cat'] })
  guess('c')
  rerender({ words: ['niño'], maxWrong: 3, locale: es })
  expect(game()).toMatchObject({ dealt: 1, maxWrong: 6, moves: [{ letter: 'c' }], locale: es })
  newWord()
  expect([secret(), game().maxWrong, game().keys.length]).toEqual(['niño', 3, 27])
  rerender({ words: ['cat'] })
  newWord()
  expect([game().maxWrong, game().keys.length]).toEqual([6, 26])
})

test('a seed fixes the order, and every list is dealt through before it repeats', () => {
  const order = (seed) => {
    const { newWord, secret } = renderGame({ words: [...'abcdefghijklmnop'], seed })
    return Array.from({ length: 16 }, () => [secret(), newWord()][0]).join('')
  }
  expect(order(1)).toBe(order(1))
  expect(order(1)).not.toBe(order(2))
  expect(new Set(order(undefined)).size).toBe(16)
})

test('while a word loads the last round stays, moves are ignored, and the latest request wins', async () => {
  const { words, requests } = slowSource()
  const { game, guess, newWord, secret } = renderGame({ words })
  await act(async () => requests[0].resolve('cat'))
  expect(requests).toHaveLength(1)

  newWord()
  newWord()
  guess('c')
  expect(game()).toMatchObject({ loading: true, dealt: 1, moves: [] })
  expect(requests.slice(1).map(({ index, signal }) => [index, signal.aborted])).toEqual([
    [1, true],
    [1, false],
  ])
  await act(async () => requests[2].resolve('latest'))
  await act(async () => requests[1].reject(new Error('stale')))
  expect([secret(), game().loading, game().error]).toEqual(['latest', false, undefined])
})

test('unmounting aborts the request', async () => {
  const { words, requests } = slowSource()
  const { unmount } = renderGame({ words })
  await act(async () => unmount())
  expect(requests[0].signal.aborted).toBe(true)
})

test.each([
  [{ words: ['привет'] }, 'no-words'],
  [{ words: 'cat' }, 'no-words'],
  [{ words: () => '123' }, 'no-letters'],
  [{ words: async () => undefined }, 'invalid-word'],
  [{ words: ['cat'], maxWrong: 0 }, 'invalid-max-wrong'],
  [{ words: () => 'cat', alphabet: { lang: 'en', letters: [] } }, 'invalid-alphabet'],
  [{ words: ['cat'], rounds: -1 }, 'invalid-option'],
])('%j sets the error %s, and good options clear it', async (options, code) => {
  const { game, rerender } = await act(async () => renderGame(options))
  expect(game()).toMatchObject({ status: 'idle', error: { code } })
  rerender({ words: ['cat'] })
  expect(game()).toMatchObject({ status: 'playing', error: undefined })
})

test('an inline source that fails is asked once', async () => {
  const ask = vi.fn().mockRejectedValue('down')
  const { result, rerender } = await act(async () => renderHook(() => useHangman({ words: () => ask() })))
  rerender()
  expect(result.current.error.message).toBe('down')
  expect(ask).toHaveBeenCalledOnce()
})

test('a bad word in mid-round costs nothing, and play goes on', () => {
  const { game, guess, newWord } = renderGame({ words: ['cat'] })
  guess('c')
  newWord('привет')
  expect(game()).toMatchObject({ error: { code: 'unplayable-letter' }, losses: 0 })
  guess('at')
  expect(game()).toMatchObject({ error: undefined, wins: 1 })
})
