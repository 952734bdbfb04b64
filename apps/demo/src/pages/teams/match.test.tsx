import { expect, it } from 'vitest'
import { storageKey } from '../../storage/store.js'
import version1 from './fixtures/version-1.json'
import { ranked } from '../../game/ranking.js'
import { standingOf } from './match.js'
import { matchStore } from './saved-matches.js'

const options = { words: ['banana', 'ox'], shuffle: false, rounds: 'all', maxWrong: 3, timeLimitMs: 1 }
const stepOf = (step) => (typeof step === 'string' ? { type: 'guess', letter: step } : step)
const after = (...steps) => standingOf(options, { names: ['', '', ''], seed: 'a', steps: steps.map(stepOf) })
const NEXT = { type: 'newWord' }

it('gives a point for each blank and three for the word, and passes the turn after every guess', () => {
  expect(after('a', 'z')).toMatchObject({ points: [3, 0, 0], turn: 2, view: { lives: 2 } })
  expect(after('a', 'z', 'n', 'b')).toMatchObject({ points: [7, 0, 2], scored: { team: 0, points: 4 } })
})

it('pays a whole word for the blanks that were left, and charges a wrong one a life and the turn', () => {
  const standing = after('a', { type: 'solve', word: 'papaya' }, { type: 'solve', word: 'Banana' })
  expect(standing).toMatchObject({ points: [3, 0, 6], turn: 0, view: { status: 'won', lives: 2 } })
})

it('takes no turn for what changes nothing, nor for a word that is lost or given up', () => {
  expect(after('a', 'a', '1', { type: 'solve', word: ' ' }, NEXT)).toMatchObject({ turn: 1, steps: [{ letter: 'a' }] })
  expect(after('x', 'y', 'z', 'a')).toMatchObject({ points: [0, 0, 0], turn: 0 })
  const skipped = after('a', { type: 'surrender' }, NEXT, NEXT)
  expect(skipped).toMatchObject({ points: [3, 0, 0], turn: 1, view: { status: 'playing', current: { word: 'ox' } } })
})

it('gives teams with the same points one place', () => {
  expect(
    ranked([4, 9, 4, 0].map((points, team) => ({ team, points }))).map(({ team, place }) => [team, place]),
  ).toEqual([
    [1, 1],
    [0, 2],
    [2, 2],
    [3, 4],
  ])
})

it('goes on from a save of version 1', () => {
  localStorage.setItem(storageKey('teams'), JSON.stringify(version1))
  const [match] = matchStore.get()
  expect(match.names).toEqual(['Owls', ''])
  expect(standingOf(options, match)).toMatchObject({ points: [3, 6], isOver: true, view: { finished: true } })
})
