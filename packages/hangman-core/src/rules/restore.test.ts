import { readFileSync } from 'node:fs'
import { getView, initialState, restoreState } from 'hangman-core'
import { expect, test } from 'vitest'
import { after, guess, pattern, refusal, reveal, solve, surrender } from '../../test/play.js'

const text = readFileSync(new URL('../../fixtures/state-v1.json', import.meta.url), 'utf8')
const saved = JSON.parse(text)
const withRound = (fields) => ({ ...saved, round: { ...saved.round, ...fields } })

test('a game saved in version 1 opens, and plays on', () => {
  const state = restoreState(text)
  expect(pattern(state)).toBe('Crè_e _r__ée')
  expect(getView(state)).toMatchObject({ status: 'playing', wrong: 3, lives: 5, dealt: 4, wins: 2, losses: 1 })
  expect(getView(after(state, 'mbul'))).toMatchObject({ status: 'won', wins: 3, answer: { hint: 'Dessert', id: 12 } })
})

test('text and the parsed value give the same state, without the seed that the hook adds', () => {
  const { seed, ...state } = saved
  expect(seed).toBeDefined()
  for (const input of [text, saved, state]) expect(restoreState(input)).toStrictEqual(state)
})

test('a game with no round opens', () => {
  expect(restoreState(JSON.stringify(initialState))).toEqual(initialState)
})

test('a stray field of a move is dropped, and cannot turn a miss into a hit', () => {
  const moves = [{ ...guess('z'), word: saved.round.secret.word }]
  expect(restoreState(withRound({ moves })).round.moves).toStrictEqual([guess('z')])
})

test('a finished round is not counted again', () => {
  const lost = after(restoreState(saved), surrender)
  expect(restoreState(lost)).toMatchObject({ wins: 2, losses: 2 })
})

test('a newer version is told from damage, whatever its shape', () => {
  expect(refusal(() => restoreState('{"version":2}'))).toMatchObject({ code: 'newer-save', params: { version: 2 } })
})

test.each([
  ['nothing', undefined],
  ['null', null],
  ['empty text', ''],
  ['text cut short', text.slice(0, 200)],
  ['an array', []],
  ['no version', { ...saved, version: undefined }],
  ['version 0', { ...saved, version: 0 }],
  ['a version in text', { ...saved, version: '2' }],
  ['a negative count', { ...saved, wins: -1 }],
  ['a fraction for a count', { ...saved, dealt: 1.5 }],
  ['a count too large to add to', { ...saved, dealt: 2 ** 53 }],
  ['a count in text', { ...saved, losses: '1' }],
  ['no round field', { ...saved, round: undefined }],
  ['a round in text', { ...saved, round: 'cat' }],
  ['a bare secret', withRound({ secret: 'cat' })],
  ['an unplayable secret', withRound({ secret: { word: 'кот' }, moves: [] })],
  ['no maxWrong', withRound({ maxWrong: undefined })],
  ['too many lives', withRound({ maxWrong: 100 })],
  ['no alphabet', withRound({ alphabet: undefined })],
  ['a broken alphabet', withRound({ alphabet: { lang: 'fr' } })],
  ['no moves', withRound({ moves: undefined })],
  ['an empty move', withRound({ moves: [null] })],
  ['an unknown move', withRound({ moves: [{ type: 'undo' }] })],
  ['a new word for a move', withRound({ moves: [{ type: 'newWord', word: 'cat' }] })],
  ['a repeated guess', withRound({ moves: [guess('a'), guess('a')] })],
  ['a guess that is not a key', withRound({ moves: [guess('É')] })],
  ['a reveal without its letter', withRound({ moves: [reveal] })],
  ['a reveal of the wrong letter', withRound({ moves: [{ type: 'reveal', letter: 'm' }] })],
  ['a move after the end', withRound({ moves: [surrender, solve('creme brulee')] })],
])('a save with %s is damaged', (_, input) => {
  expect(refusal(() => restoreState(input)).code).toBe('damaged-save')
})
