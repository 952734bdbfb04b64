import { hangmanReducer } from 'hangman-core'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { memoryStorage, started } from '../../test/game.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000)
const timed = (more) => ({ words: ['ant', 'bee'], shuffle: false, rounds: 'all', timeLimitMs: 10_000, ...more })

test('a round is lost when its time is up, a tick changes no snapshot, and the next word has all its time', () => {
  const onRoundEnd = vi.fn()
  const game = started(timed({ onRoundEnd }))
  const before = game.now()
  wait(9)
  expect([game.getTimeLeft(), game.now() === before]).toEqual([1000, true])
  wait(1)
  expect([game.outcomes(), onRoundEnd.mock.calls.length]).toEqual([['ant timeout'], 1])
  wait(60)
  game.newWord()
  wait(3)
  game.win()
  wait(60)
  expect([game.getTimeLeft(), vi.getTimerCount(), game.outcomes()]).toEqual([7000, 0, ['ant timeout', 'bee won']])
})

test('a move after the time is too late, even if the timer has slept', () => {
  const game = started(timed())
  vi.setSystemTime(Date.now() + 11_000)
  game.solve('ant')
  expect(game.outcomes()).toEqual(['ant timeout'])
})

test('while paused no move counts, no round is left, and the clock stands', () => {
  const game = started(timed())
  game.type('a')
  wait(4)
  game.setOptions(timed({ paused: true }))
  for (const act of [game.win, game.reveal, game.surrender, game.newWord, () => game.solve('ant')]) act()
  wait(60)
  expect(game.now()).toMatchObject({ paused: true, status: 'playing', dealt: 1, moves: [{ letter: 'a' }] })
  game.setOptions(timed())
  wait(5)
  expect(game.getTimeLeft()).toBe(1000)
})

test('stop() lets go of the timer, and start() goes on from there', () => {
  const game = started(timed())
  wait(4)
  game.stop()
  expect(vi.getTimerCount()).toBe(0)
  wait(60)
  game.start()
  expect(game.getTimeLeft()).toBe(6000)
})

test('the clock waits for a word that is on its way', async () => {
  const words = () => new Promise((resolve) => setTimeout(resolve, 30_000, 'ant'))
  const game = started({ words, timeLimitMs: 10_000 })
  await vi.advanceTimersByTimeAsync(31_000)
  expect([game.now().status, game.getTimeLeft()]).toEqual(['playing', 9000])
})

/** A page that is closed with no chance to stop its game, and opened again some seconds later. */
function reload(storage, seconds, more) {
  const later = Date.now() + seconds * 1000
  vi.clearAllTimers()
  vi.setSystemTime(later)
  return started(timed({ storageKey: 'k', storage, ...more }))
}

test('a reload gives no time back, and takes none during a pause', () => {
  const storage = memoryStorage()
  reload(storage, 0)
  expect(reload(storage, 3).getTimeLeft()).toBe(7000)
  expect(reload(storage, 1, { paused: true }).getTimeLeft()).toBe(6000)
  expect(reload(storage, 60).getTimeLeft()).toBe(6000)
  expect(reload(storage, 60).outcomes()).toEqual(['ant timeout'])
  expect(reload(storage, 0).now().results).toMatchObject([{ reason: 'timeout' }])
})

test('a paused tab and a running one do not write over each other without end', () => {
  const storage = memoryStorage()
  const options = [false, true].map((paused) => timed({ storageKey: 'k', storage, paused }))
  const tabs = options.map(started)
  const writes = vi.spyOn(storage, 'setItem')
  for (let turn = 0; turn < 10; turn++) {
    wait(0.1)
    tabs[turn % 2].setOptions(options[turn % 2])
  }
  expect(writes).toHaveBeenCalledOnce()
})

test('without a limit there is no time, and rules that refuse the loss keep no timer', () => {
  expect(started({ words: ['ant'] }).getTimeLeft()).toBeUndefined()
  const reducer = (state, action) => (action.type === 'surrender' ? state : hangmanReducer(state, action))
  const game = started(timed({ reducer }))
  wait(11)
  game.win()
  expect([vi.getTimerCount(), game.outcomes()]).toEqual([0, ['ant won']])
})

test('a limit that is added in mid-round applies from the next word, after a reload too', () => {
  const storage = memoryStorage()
  const game = reload(storage, 0, { timeLimitMs: undefined })
  game.setOptions(timed({ storageKey: 'k', storage }))
  wait(60)
  expect([game.now().status, game.getTimeLeft()]).toEqual(['playing', undefined])
  const again = reload(storage, 0)
  wait(60)
  again.win()
  again.newWord()
  wait(10)
  expect(again.outcomes()).toEqual(['ant won', 'bee timeout'])
})

test('a limit that is taken away stops the clock, and gives no time back when it returns', () => {
  const game = started(timed())
  wait(4)
  game.setOptions(timed({ timeLimitMs: undefined }))
  wait(60)
  expect(game.getTimeLeft()).toBeUndefined()
  game.setOptions(timed())
  expect(game.getTimeLeft()).toBe(6000)
})

test('a game that is left for another key is saved with its clock stopped', () => {
  const storage = memoryStorage()
  const game = reload(storage, 0)
  wait(4)
  game.setOptions(timed({ storageKey: 'other', storage }))
  expect(reload(storage, 60).getTimeLeft()).toBe(6000)
})

test('a paused tab that resumes gets back no time that a running tab has used', () => {
  const saving = { storageKey: 'k', storage: memoryStorage() }
  const [running, paused] = [false, true].map((each) => started(timed({ ...saving, paused: each })))
  running.guess('a')
  paused.guess('')
  wait(4)
  paused.setOptions(timed(saving))
  expect(paused.getTimeLeft()).toBe(6000)
})

test.each([
  [true, 6000],
  [false, 1000],
])('with pauseWhenAway %s, five seconds in a hidden tab leave %i ms', (pauseWhenAway, left) => {
  const page = new EventTarget()
  const show = (visibilityState) =>
    Object.assign(page, { visibilityState }).dispatchEvent(new Event('visibilitychange'))
  vi.stubGlobal('document', page)
  onTestFinished(() => void vi.unstubAllGlobals())
  const game = started(timed({ pauseWhenAway }))
  wait(4)
  show('hidden')
  wait(5)
  show('visible')
  expect(game.getTimeLeft()).toBe(left)
})

test('with pauseWhenAway, a page that closes without notice has the time of its last move', () => {
  const storage = memoryStorage()
  const game = reload(storage, 0, { pauseWhenAway: true })
  wait(4)
  game.guess('a')
  expect(reload(storage, 60, { pauseWhenAway: true }).getTimeLeft()).toBe(6000)
})

test('an older tab whose time runs out does not erase the lesson that another tab has begun', () => {
  const saving = { storageKey: 'k', storage: memoryStorage() }
  const older = started(timed({ ...saving, gameId: 3 }))
  started(timed({ ...saving, gameId: 4, timeLimitMs: undefined })).win()
  wait(10)
  older.newWord()
  expect(older.now()).toMatchObject({ saved: false, losses: 1, current: { word: 'bee' } })
  older.setOptions(timed({ ...saving, gameId: 4 }))
  expect([older.outcomes(), older.now().saved]).toEqual([['ant won'], true])
})
