import { createGame, hangmanReducer } from 'hangman-core'
import { expect, it } from 'vitest'
import saved from '../../../storage/fixtures/play-v1.json'
import tallied from './fixtures/tally-v1.json'
import { SEE_HINT, tallyOf, withTally } from './tally.js'

function start(options, save) {
  const storage = { getItem: () => JSON.stringify(save ?? null), setItem() {} }
  const game = createGame({ words: ['cat'], reducer: withTally(hangmanReducer), storage, storageKey: 'k', ...options })
  game.start()
  const type = (letters) => [...letters].forEach(game.guess)
  return { ...game, type, tally: () => tallyOf(game.getSnapshot().state) }
}

it.each([
  [6, 'cat', false, 120],
  [6, 'cat', true, 60],
  [6, 'xycat', false, 80],
  [6, 'vwxyzcat', true, 10],
  [12, 'cat', false, 120],
  [6, 'uvwxyz', false, 0],
])('with %i lives, "%s" and the hint seen: %s, a round earns %i', (maxWrong, letters, seesHint, points) => {
  const game = start({ maxWrong })
  if (seesHint) game.dispatch(SEE_HINT)
  game.type(letters)
  expect(game.tally().points).toBe(points)
})

it('charges for a hint only in its own round, and not once that is over', () => {
  const game = start()
  game.dispatch(SEE_HINT)
  game.type('cat')
  game.newWord()
  game.solve('cat')
  const { state } = game.getSnapshot()
  game.dispatch(SEE_HINT)
  expect(game.getSnapshot().state).toBe(state)
  expect(game.tally().points).toBe(180)
})

it('ends a streak with a loss or a round that is left, but not with an untouched word', () => {
  const game = start()
  for (const letters of ['cat', '', 'cat']) {
    game.type(letters)
    game.newWord()
  }
  expect(game.tally()).toMatchObject({ streak: 2, best: 2 })
  game.type('z')
  game.newWord()
  game.type('cat')
  expect(game.tally()).toMatchObject({ streak: 1, best: 2, points: 360 })
})

it.each([
  ['with no tally', saved, { streak: 1, best: 1, points: 100 }],
  ['with a tally', tallied, { streak: 3, best: 3, points: 290 }],
  ['with a damaged tally', { ...saved, tally: { streak: 'x', best: -4, points: 1e99 } }, { streak: 1, points: 100 }],
])('goes on from a save %s', (_, save, tally) => {
  const game = start({}, save)
  game.type('penguin')
  expect(game.tally()).toMatchObject(tally)
})
