import { hangmanReducer, restoreState } from 'hangman-core'
import { expect, onTestFinished, test, vi } from 'vitest'
import lessonWithEntries from '../../fixtures/lesson-v1-entries.json'
import lessonV1 from '../../fixtures/lesson-v1.json'
import stateV1 from '../../fixtures/state-v1.json'
import { memoryStorage, started } from '../../test/game.js'

const holding = (save) => ({ storageKey: 'k', storage: memoryStorage({ k: JSON.stringify(save) }) })
const lesson = { words: ['ant', 'bee', 'cow'], shuffle: false, rounds: 'all', gameId: 'unit-3', timeLimitMs: 30_000 }

test('a saved lesson opens whole, in mid-replay, and fires no callback', () => {
  const callback = vi.fn()
  const callbacks = { onRoundStart: callback, onMove: callback, onRoundEnd: callback, onFinish: callback }
  const game = started({ ...lesson, ...holding(lessonV1), ...callbacks, paused: true })
  expect(game.outcomes()).toEqual(['ant timeout', 'bee won', 'cow surrender'])
  expect(game.now()).toMatchObject({ current: { word: 'ant' }, moves: [{ letter: 'n' }], totalRounds: 2 })
  expect(game.getTimeLeft()).toBe(21_500)
  expect(callback).not.toHaveBeenCalled()
})

test('a save from before results were kept goes on to the same end', () => {
  const game = started({ words: ['ox'], rounds: 5, ...holding(stateV1) })
  game.solve('creme brulee')
  game.newWord()
  game.win()
  expect(game.now()).toMatchObject({ finished: true, wins: 4, losses: 1 })
  expect(game.outcomes()).toEqual(['Crème brûlée won', 'ox won'])
})

test('restoreState reads the save of a lesson', () => {
  const saving = holding(null)
  const game = started({ ...lesson, ...saving })
  game.type('ant')
  game.newWord()
  expect(restoreState(saving.storage.items.k)).toEqual(game.now().state)
})

test.each([
  ['another id', lessonV1],
  ['no id', stateV1],
])('a new list under an old key deals no word of a save with %s', (_, save) => {
  const game = started({ words: ['owl'], rounds: 'all', gameId: 'unit-4', ...holding(save) })
  expect(game.now()).toMatchObject({ current: { word: 'owl' }, wins: 0, losses: 0, results: [] })
})

test.each([{}, { words: lesson.words }])('a game whose lesson is still loading leaves the save alone: %j', (known) => {
  const saving = holding(lessonV1)
  const game = started({ ...known, ...saving })
  game.setOptions({ ...lesson, ...saving })
  expect(game.now().results).toHaveLength(3)
})

test('a custom reducer’s fields and moves are back after a reload', () => {
  function reducer(state, action) {
    if (action.type !== 'peek') return { ...hangmanReducer(state, action), points: (state.points ?? 0) + 1 }
    return { ...state, round: { ...state.round, peeked: true, moves: [...state.round.moves, action] } }
  }
  const options = { words: ['a'], rounds: 9, reducer, ...holding(null) }
  const game = started(options)
  game.win()
  game.newWord()
  game.dispatch({ type: 'peek', at: 0 })
  expect(game.now().state).toMatchObject({ wins: 1, points: 3, round: { peeked: true, moves: [{ type: 'peek' }] } })
  expect(started(options).now()).toEqual(game.now())
})

test.each([
  { ...lessonV1, round: { ...lessonV1.round, moves: [null] } },
  { ...lessonV1, wins: -1 },
  { ...lessonV1, $game: { ...lessonV1.$game, earlier: [{ status: 'won' }] } },
  { ...lessonV1, $game: { ...lessonV1.$game, pass: 'x' } },
])('the damaged save %# starts afresh, with a custom reducer too', (save) => {
  for (const reducer of [undefined, hangmanReducer]) {
    expect(started({ ...lesson, reducer, ...holding(save) }).now()).toMatchObject({ dealt: 1, results: [] })
  }
})

test('a saved seed that is no seed never reaches the source', () => {
  const words = vi.fn(() => 'ox')
  started({ words, seed: 5, ...holding({ ...stateV1, seed: { evil: true } }) }).newWord()
  expect(words.mock.calls).toMatchObject([[{ seed: 5, index: 4 }]])
})

test('`saved` follows whether the storage takes the game', () => {
  const saving = holding(null)
  const game = started({ words: ['cat'], ...saving })
  const flags = [game.now().saved]
  vi.spyOn(saving.storage, 'setItem').mockImplementationOnce(() => {
    throw new Error('Full')
  })
  for (const letter of 'ca') flags.push([game.guess(letter), game.now().saved][1])
  expect(flags).toEqual([true, false, true])
  expect(started({ words: ['cat'], ...holding({ version: 2 }) }).now().saved).toBe(false)
  expect(started({ words: ['cat'], storageKey: 'no localStorage in Node' }).now().saved).toBe(false)
})

test('a lesson that the last release saved goes on to its end', () => {
  const game = started({ ...lesson, ...holding(lessonV1) })
  expect(game.now().round).toBe(1)
  for (const step of [game.win, game.newWord, game.win]) step()
  expect(game.now()).toMatchObject({ finished: true, round: 2, current: { word: 'cow' } })
})

test('a save that records its entries goes on with those that are left', () => {
  const game = started({ ...lesson, words: ['bee', 'cow', 'dog'], ...holding(lessonWithEntries) })
  expect(game.now()).toMatchObject({ round: 2, totalRounds: 4, current: { word: 'bee' }, moves: [{ letter: 'b' }] })
  game.newWord()
  expect(game.word()).toBe('cow')
})

test('the ids 7 and "7" are one lesson, in a save and in the options', () => {
  const saving = holding(null)
  const game = started({ ...lesson, ...saving, gameId: 7 })
  game.win()
  game.setOptions({ ...lesson, ...saving, gameId: '7' })
  expect([game.now().wins, started({ ...lesson, ...saving, gameId: '7' }).now().wins]).toEqual([1, 1])
})

function breakStorage(storage) {
  const refuse = () => JSON.parse('{')
  const spies = ['getItem', 'setItem'].map((method) => vi.spyOn(storage, method).mockImplementation(refuse))
  return () => spies.forEach((spy) => spy.mockRestore())
}

test.each(['in mid-game', 'from the start'])('nothing is lost when the storage throws for two words, %s', (when) => {
  const options = { ...lesson, ...holding(null) }
  let game = started(options)
  const mend = breakStorage(options.storage)
  if (when === 'from the start') game = started(options)
  for (const step of [game.win, game.newWord, game.win, game.newWord]) step()
  expect(game.now().saved).toBe(false)
  mend()
  game.guess('c')
  expect(game.now()).toMatchObject({ wins: 2, saved: true })
  expect(started(options).now()).toMatchObject({ wins: 2, moves: [{ letter: 'c' }] })
})

test('a save that could not be read at first is not overwritten', () => {
  const options = { ...lesson, ...holding(lessonV1) }
  const read = vi.spyOn(options.storage, 'getItem').mockImplementation(() => JSON.parse('{'))
  const game = started(options)
  game.guess('z')
  read.mockRestore()
  game.guess('')
  expect(game.now().results).toHaveLength(3)
})

test('another user’s storage shows their game at once, and an inline one restarts nothing', () => {
  const [ada, ben, cy] = [1, 2, 3].map(() => memoryStorage())
  const as = (user) => ({ ...lesson, storageKey: 'k', storage: { ...user } })
  started(as(ben)).type('xy')
  const game = started(as(ada))
  game.guess('a')
  const seen = [ada, ben, cy, ada].map((user) => [game.setOptions(as(user)), game.now().moves.length][1])
  expect(seen).toEqual([1, 2, 0, 1])
})

test('an inline storage over the host’s own state restarts nothing', () => {
  let state = null
  const render = (text) => ({ getItem: () => text, setItem: (_, next) => (state = next) })
  const game = started({ ...lesson, storageKey: 'k', storage: render(state) })
  const { roundId } = game.now()
  for (const letter of 'an') {
    game.guess(letter)
    game.setOptions({ ...lesson, storageKey: 'k', storage: render(state) })
  }
  expect(game.now()).toMatchObject({ roundId, moves: [{}, {}], saved: true })
})

test.each([
  [async () => null, 'development', 1],
  [() => null, 'development', 1],
  [async () => null, 'production', 0],
])('an async storage is not saved to, and only development points to onSave: %#', (getItem, mode, messages) => {
  vi.stubEnv('NODE_ENV', mode)
  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => void vi.unstubAllEnvs())
  onTestFinished(() => error.mockRestore())
  const game = started({ ...lesson, storageKey: 'k', storage: { getItem, setItem: async () => {} } })
  game.type('an')
  expect(game.now()).toMatchObject({ saved: false, moves: [{}, {}] })
  expect(error.mock.calls).toEqual(Array(messages).fill([expect.stringContaining('`onSave`')]))
})
