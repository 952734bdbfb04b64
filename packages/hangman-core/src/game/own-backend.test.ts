import { createGame } from 'hangman-core'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { memoryStorage, started } from '../../test/game.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const lesson = (more) => ({ words: ['ant', 'bee', 'cow'], rounds: 'all', shuffle: false, gameId: 3, ...more })
const lettersIn = (save) => save.round.moves.map(({ letter }) => letter).join('')
const settle = () => vi.advanceTimersByTimeAsync(0)

/** The save of a lesson after some letters, as it comes back from a server. */
function saveAfter(letters, more) {
  const onSave = vi.fn()
  started(lesson({ onSave, ...more })).type(letters)
  return JSON.parse(JSON.stringify(onSave.mock.lastCall[0]))
}

/** A server whose answers are given by the test. */
function slowServer() {
  const calls = []
  return { calls, onSave: (save) => new Promise((resolve, reject) => calls.push({ save, resolve, reject })) }
}

test('onSave gets what storageKey stores, and another device goes on from it in the same order', () => {
  const [onSave, storage] = [vi.fn(), memoryStorage()]
  const options = lesson({ words: [...'abcdefgh'], shuffle: true })
  const first = started({ ...options, onSave, storageKey: 'k', storage })
  for (const step of [first.win, first.newWord, () => first.guess('z')]) step()
  const [save] = onSave.mock.lastCall
  expect([onSave.mock.calls.length, save]).toStrictEqual([4, JSON.parse(storage.items.k)])

  const callback = vi.fn()
  const second = started({ ...options, initialSave: save, onSave: callback, onRoundStart: callback })
  expect(second.now()).toEqual({ ...first.now(), roundId: expect.any(String) })
  expect(callback).not.toHaveBeenCalled()
  for (const game of [first, second]) game.newWord()
  expect(second.word()).toBe(first.word())
})

test('initialSave is in the first snapshot, for a server render', () => {
  expect(createGame(lesson({ initialSave: saveAfter('an') })).getSnapshot().moves).toHaveLength(2)
})

test('initialSave may be given at any time before start()', () => {
  const game = createGame(lesson())
  game.setOptions(lesson({ initialSave: saveAfter('an') }))
  expect(game.getSnapshot().moves).toHaveLength(2)
})

test('initialSave is read once loading is over, and again only for another gameId', () => {
  const game = started({ loading: true })
  game.setOptions(lesson({ initialSave: saveAfter('a') }))
  game.setOptions(lesson({ initialSave: saveAfter('xyz') }))
  expect(lettersIn(game.now().state)).toBe('a')
  game.setOptions(lesson({ gameId: 4, initialSave: saveAfter('t', { gameId: '4' }) }))
  expect(lettersIn(game.now().state)).toBe('t')
})

test.each([null, 'text', {}, { version: 2 }, 'of another lesson'])('the initialSave %j starts afresh', (save) => {
  const initialSave = save === 'of another lesson' ? saveAfter('a', { gameId: 4 }) : save
  expect(started(lesson({ initialSave })).now()).toMatchObject({ status: 'playing', moves: [], error: undefined })
})

test.each([
  ['the browser', 'a', 'an', 1],
  ['the server', 'an', 'a', 0],
])('of two saves, the one from %s wins when it is further on', (_, onServer, inBrowser, sent) => {
  const [onSave, storage] = [vi.fn(), memoryStorage({ k: JSON.stringify(saveAfter(inBrowser)) })]
  const game = started(lesson({ initialSave: saveAfter(onServer), storageKey: 'k', storage, onSave }))
  expect([game.now().state, JSON.parse(storage.items.k)].map(lettersIn)).toEqual(['an', 'an'])
  expect(onSave).toHaveBeenCalledTimes(sent)
})

test('a restart that the server has not heard of wins over its save', () => {
  const saving = { storageKey: 'k', storage: memoryStorage() }
  const initialSave = saveAfter('ant')
  started(lesson({ initialSave, ...saving })).restart()
  expect(started(lesson({ initialSave, ...saving })).now().wins).toBe(0)
})

test('one call runs at a time, and the next has the latest save', async () => {
  const { calls, onSave } = slowServer()
  const game = started(lesson({ onSave }))
  game.type('xyz')
  expect(calls).toHaveLength(1)
  calls[0].resolve()
  await settle()
  calls[1].resolve()
  await settle()
  expect([calls.map(({ save }) => lettersIn(save)), game.now().saved]).toEqual([['', 'xyz'], true])
})

test.each([
  ['rejects', () => Promise.reject(new Error('Offline'))],
  ['throws', () => JSON.parse('{')],
])('a call that %s is retried with growing delays, and `saved` is false until one works', async (_, fail) => {
  const times = []
  const start = Date.now()
  const game = started(lesson({ onSave: () => times.push(Date.now() - start) < 4 && fail() }))
  await vi.advanceTimersByTimeAsync(6999)
  expect(game.now().saved).toBe(false)
  await vi.advanceTimersByTimeAsync(60_000)
  expect([times, game.now().saved]).toEqual([[0, 1000, 3000, 7000], true])
})

test('stop() tries a failed save once more and keeps no timer, and start() goes on trying', async () => {
  const onSave = vi.fn(() => Promise.reject(new Error('Offline')))
  const game = started(lesson({ onSave }))
  await settle()
  game.stop()
  await settle()
  expect([onSave.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0])
  onSave.mockResolvedValue()
  game.start()
  await settle()
  expect(game.now().saved).toBe(true)
})

test('the last save of a lesson that is left goes to that lesson’s onSave', async () => {
  const [three, four] = [slowServer(), vi.fn()]
  const game = started(lesson({ onSave: three.onSave }))
  game.guess('a')
  game.setOptions(lesson({ gameId: 4, onSave: four }))
  for (const index of [0, 1]) {
    three.calls[index].resolve()
    await settle()
  }
  expect(lettersIn(three.calls[1].save)).toBe('a')
  expect(four.mock.calls).toMatchObject([[{ $game: { gameId: 4 } }]])
})

test('a lesson that was left and cannot be saved does not block the next for good', async () => {
  const onSave = vi.fn()
  const game = started(lesson({ onSave: () => Promise.reject(new Error('Forbidden')) }))
  game.setOptions(lesson({ gameId: 4, onSave }))
  await vi.advanceTimersByTimeAsync(30_000)
  expect([onSave.mock.calls.length, game.now().saved]).toEqual([1, true])
})
