import { createGame } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, test, vi } from 'vitest'
import { started, uncaughtBy } from '../../test/game.js'

const throwing = (message) => () => {
  throw new Error(message)
}

test('before start() the game asks, reads and calls nothing', () => {
  const outside = vi.fn()
  const storage = { getItem: outside, setItem: outside }
  for (const words of [outside, ['ox']])
    createGame({ words, storageKey: 'k', storage, onRoundStart: outside }).newWord()
  expect(outside).not.toHaveBeenCalled()
})

test('stop() aborts the request, and start() asks again', async () => {
  const signals = []
  const game = started({ words: async ({ signal }) => (signals.push(signal) > 1 ? 'owl' : 'ox') })
  game.stop()
  expect([signals[0].aborted, game.now().loading]).toEqual([true, false])
  game.start()
  game.start()
  await vi.waitFor(() => expect(game.word()).toBe('owl'))
  expect(signals).toHaveLength(2)
})

test('every listener hears of a change, and of nothing else', () => {
  const options = () => ({ words: ['ox'], alphabet: { ...english }, rounds: 'all' })
  const game = started(options())
  const [stays, leaves] = [vi.fn(), vi.fn()]
  game.subscribe(stays)
  const leave = game.subscribe(leaves)
  game.type('oo1')
  leave()
  game.type('x')
  game.setOptions(options())
  expect([stays.mock.calls.length, leaves.mock.calls.length]).toEqual([2, 1])
})

test('callbacks come in the order of their events, even when one acts on the game', () => {
  const heard = []
  const game = createGame({
    words: ['a', 'b'],
    shuffle: false,
    rounds: 2,
    onRoundStart: ({ dealt }) => heard.push(`start ${dealt}`),
    onMove: ({ letter }) => [heard.push(letter), game.newWord()],
    onRoundEnd: ({ dealt }) => heard.push(`end ${dealt}`),
    onFinish: () => heard.push('finish'),
  })
  game.start()
  game.guess('a')
  game.guess('b')
  expect(heard).toEqual(['start 1', 'a', 'end 1', 'start 2', 'b', 'end 2', 'finish'])
})

test('an onRoundEnd that throws during newWord() is uncaught, and the word is dealt', () => {
  const game = started({ words: ['cat'], onRoundEnd: throwing('mine') })
  game.type('c')
  expect(uncaughtBy(game.newWord)).toEqual(['mine'])
  expect(game.now()).toMatchObject({ error: undefined, status: 'playing', dealt: 2, losses: 1 })
})

test('an onMove or a listener that throws on the last move stops no other callback', () => {
  const onRoundEnd = vi.fn()
  const game = started({ words: ['a'], onMove: throwing('move'), onRoundEnd })
  game.subscribe(throwing('listener'))
  expect(uncaughtBy(game.win)).toEqual(['listener', 'move'])
  expect(onRoundEnd).toHaveBeenCalledOnce()
})

test('once maxWrong is mended, the error names the words', () => {
  const game = started({ words: ['привет'], maxWrong: 0 })
  expect(game.now().error.code).toBe('invalid-max-wrong')
  game.setOptions({ words: ['привет'], maxWrong: 6 })
  expect(game.now().error.message).toContain('привет')
})

test.each([
  [{ status: 503, message: 'Try later' }, 'Try later'],
  [{ status: 503 }, 'The word source failed.'],
  ['down', 'down'],
])('a source that rejects with %j gives the error "%s"', async (reason, message) => {
  const game = started({ words: () => Promise.reject(reason) })
  await vi.waitFor(() => expect(game.now().error).toMatchObject({ message, cause: reason }))
})

test.each([
  [{ rounds: 1.5 }, 'rounds'],
  [{ rounds: '3' }, 'rounds'],
  [{ rounds: 'all', words: () => 'ox' }, 'rounds'],
  [{ timeLimitMs: 0 }, 'timeLimitMs'],
  [{ timeLimitMs: '30' }, 'timeLimitMs'],
])('%j is refused', (options, option) => {
  const { status, error } = started({ words: ['ox'], ...options }).now()
  expect([status, error.code, error.params]).toEqual(['idle', 'invalid-option', { option }])
})

test('a word that was asked for while stopped is asked for at start(), with a round on screen too', () => {
  const game = started({ words: ({ index }) => ['ox', 'owl'][index] })
  game.stop()
  game.newWord()
  expect(game.word()).toBe('ox')
  game.start()
  expect(game.word()).toBe('owl')
})

test('a callback that acts on the game returns before the next callback begins', () => {
  const heard = []
  const game = createGame({
    words: ['a'],
    onMove: () => [game.newWord(), heard.push('move returns')],
    onRoundEnd: () => heard.push('end'),
  })
  game.start()
  game.guess('a')
  expect(heard).toEqual(['move returns', 'end'])
})

test('two games that share an alphabet or a save keep their snapshots', () => {
  const onSave = vi.fn()
  const lesson = { words: ['a', 'b', 'c'], rounds: 'all' }
  const first = started({ ...lesson, onSave })
  for (const step of [first.win, first.newWord, first.win]) step()
  const resumed = { ...lesson, initialSave: onSave.mock.lastCall[0] }
  const options = [{ maxWrong: 3 }, { maxWrong: 4 }, resumed, resumed]
  const games = options.map(started)
  const before = games.map((game) => game.now())
  games.forEach((game, index) => game.setOptions(options[index]))
  expect(games.map((game, index) => game.now() === before[index])).toEqual([true, true, true, true])
})
