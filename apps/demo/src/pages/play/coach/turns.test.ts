import { hangmanReducer, initialState } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { createExpert } from '../../../game/solver/worker/expert.js'
import { turnsOf } from './turns.js'

it('judges each guess by what was known when it was made', () => {
  const state = [
    { type: 'newWord', word: 'cat' },
    ...[...'oat'].map((letter) => ({ type: 'guess', letter })),
    { type: 'surrender' },
  ].reduce(hangmanReducer, initialState)
  const turns = turnsOf(state)
  const advice = createExpert(['cat', 'car', 'pig', 'dog', 'horse'], english).advise(turns.map(({ before }) => before))

  expect(turns.map(({ letter, hit }, at) => [letter, hit, advice[at].fitting, advice[at].odds[letter]])).toEqual([
    ['o', false, 4, 1 / 4],
    ['a', true, 3, 2 / 3],
    ['t', true, 2, 1 / 2],
  ])
})
