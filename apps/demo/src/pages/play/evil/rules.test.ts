import { getView, initialState, restoreState } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { createExpert } from '../../../game/solver/worker/expert.js'
import saved from './fixtures/evil-round-v1.json'
import { evilWords, isEvil, playReducer } from './rules.js'

const move = { type: 'guess', letter: 'a' }

it('deals no hint and no category', async () => {
  const word = await evilWords(() => ({ word: 'cat', hint: 'It purrs', category: 'Animals' }))({ index: 0 })
  const state = playReducer(initialState, { type: 'newWord', word })
  expect(isEvil(state)).toBe(true)
  expect(Object.keys(getView(state))).not.toContain('hint')
  expect(Object.keys(getView(state))).not.toContain('category')
})

it.each([move, { type: 'solve', word: 'cat' }, { type: 'reveal' }])(
  'plays no honest $type in a saved round',
  (made) => {
    const state = restoreState(saved)
    expect(playReducer(state, made)).toBe(state)
  },
)

it('plays a move on the word that the evil reducer chose, and stays evil', () => {
  const state = restoreState(saved)
  const word = createExpert(['cat', 'dog', 'fog'], english).dodge({ state, move })
  const dodged = { ...move, dodge: { word, from: state } }
  const next = playReducer(state, dodged)
  expect(getView(next).moves.at(-1)).toEqual({ ...move, hit: false })
  expect(isEvil(next)).toBe(true)
  const otherTab = restoreState(saved)
  expect(playReducer(otherTab, dodged)).toBe(otherTab)
})

it('needs no solver to give up, or to play an honest round', () => {
  const lost = playReducer(restoreState(saved), { type: 'surrender' })
  const honest = playReducer(playReducer(lost, { type: 'newWord', word: 'cat' }), move)
  expect(getView(honest)).toMatchObject({ losses: 1, moves: [{ ...move, hit: true }] })
})
