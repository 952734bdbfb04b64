import { getView, initialState } from 'hangman-core'
import { english, spanish } from 'hangman-core/alphabets'
import { describe, expect, test } from 'vitest'
import { after, newWord, refusal, reveal, solve, start, surrender } from '../../test/play.js'

test('a game starts with no round, and its first has six lives and English keys', () => {
  expect(initialState).toEqual({ version: 1, round: null, dealt: 0, wins: 0, losses: 0 })
  const round = { secret: { word: 'cat' }, maxWrong: 6, alphabet: english, moves: [] }
  expect(start('cat')).toEqual({ version: 1, round, dealt: 1, wins: 0, losses: 0 })
})

describe('the score', () => {
  test('surrender is a loss that leaves the misses as they were', () => {
    const state = after(start('cat'), 'xy', surrender)
    expect(getView(state)).toMatchObject({ status: 'lost', wrong: 2, wins: 0, losses: 1 })
  })

  test('a new word resets all but the counts', () => {
    const state = after(start('cat'), 'xcat', newWord('dog'), surrender, newWord('hen'))
    expect(getView(state)).toMatchObject({ status: 'playing', wrong: 0, moves: [], dealt: 3, wins: 1, losses: 1 })
  })

  test.each([['c'], ['z'], [solve('dog')], [reveal]])('a new word after the move %j is a loss', (move) => {
    expect(after(start('cat'), move, newWord('dog'))).toMatchObject({ dealt: 2, wins: 0, losses: 1 })
  })

  test('a new word before any move that counts is free', () => {
    expect(after(start('cat'), '1', newWord('dog'))).toMatchObject({ dealt: 2, wins: 0, losses: 0 })
  })
})

describe('the rules of a round', () => {
  test('carry over until a round gives others', () => {
    const state = after(start('cat', { maxWrong: 9, alphabet: spanish }), newWord('año', { maxWrong: undefined }))
    expect(state.round).toMatchObject({ maxWrong: 9, alphabet: spanish })
    expect(after(state, newWord('dog', { maxWrong: 3 })).round).toMatchObject({ maxWrong: 3, alphabet: spanish })
  })

  test.each([1, 99])('allow %d as maxWrong', (maxWrong) => {
    expect(getView(start('cat', { maxWrong })).lives).toBe(maxWrong)
  })

  test.each([0, -1, 100, 2.5, NaN, Infinity, '6', null])('refuse %o as maxWrong', (maxWrong) => {
    expect(refusal(() => start('cat', { maxWrong }))).toMatchObject({ code: 'invalid-max-wrong', params: { maxWrong } })
  })

  test('show that a refused maxWrong is text', () => {
    const { message } = refusal(() => start('cat', { maxWrong: '6' }))
    expect(message).toBe('maxWrong is "6". Use a whole number from 1 to 99.')
  })

  test.each([
    ['null', null],
    ['a name', 'en'],
    ['no language', { letters: english.letters }],
    ['a bad language tag', { ...english, lang: 'not a tag' }],
    ['no letters', { lang: 'en', letters: [] }],
    ['its letters in one string', { lang: 'en', letters: 'act' }],
    ['a capital', { lang: 'en', letters: [...'actB'] }],
    ['a repeated letter', { lang: 'en', letters: [...'acta'] }],
    ['a digit', { lang: 'en', letters: [...'act1'] }],
    ['a key of two letters', { lang: 'en', letters: [...'act', 'ch'] }],
    ['rows that are strings', { ...english, rows: ['qwerty'] }],
    ['a fold that is not text', { ...english, fold: { é: 1 } }],
  ])('refuse an alphabet with %s', (_, alphabet) => {
    expect(refusal(() => start('cat', { alphabet })).code).toBe('invalid-alphabet')
  })

  test('allow a language tag with an underscore', () => {
    expect(after(start('CAT', { alphabet: { ...english, lang: 'en_US' } }), 'cat').wins).toBe(1)
  })
})
