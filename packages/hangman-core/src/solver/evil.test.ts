import fc from 'fast-check'
import { getView, hangmanReducer, initialState, restoreState } from 'hangman-core'
import { english, german, russian } from 'hangman-core/alphabets'
import { createEvilReducer } from 'hangman-core/solver'
import { expect, test } from 'vitest'
import { after, guess, newWord, pattern, refusal, reveal, solve, start, surrender } from '../../test/play.js'

const play = (dictionary, ...actions) => actions.reduce(createEvilReducer(dictionary), initialState)
const rhymes = ['bat', 'cat', 'hat', 'mat']

test('a guess is dodged by keeping the largest family', () => {
  expect(getView(play(rhymes, newWord('cat'), ...[...'cbh'].map(guess))).wrong).toBe(3)
  expect(pattern(play([...rhymes, 'dog'], newWord('dog'), guess('a')))).toBe('_a_')
})

test('of equal families, the one that shows least is kept', () => {
  expect(pattern(play(['eel', 'elk', 'owl'], newWord('eel'), guess('e')))).toBe('___')
  expect(pattern(play(['eel', 'elk'], newWord('eel'), guess('e')))).toBe('e__')
})

test('a right attempt is dodged until no other word is left, and no refused word comes back', () => {
  const state = play(rhymes, newWord('cat'), ...['CAT', 'bat', 'mat', 'hat'].map(solve))
  expect(getView(state)).toMatchObject({ status: 'won', wrong: 3, answer: { word: 'hat' } })
})

test('a reveal shows the letter that leaves most words', () => {
  expect(pattern(play(['dog', 'cat', 'cow', 'cub'], newWord('dog'), reveal))).toBe('c__')
})

test('the hint and the category are dropped', () => {
  const state = play(rhymes, newWord({ word: 'cat', hint: 'It purrs', category: 'Pets', id: 7 }))
  expect(state.round.secret).toStrictEqual({ word: 'cat', id: 7 })
})

test('a round that has shown a hint is played honestly', () => {
  const state = start({ word: 'cat', hint: 'It purrs' })
  expect(createEvilReducer(rhymes)(state, guess('c'))).toEqual(after(state, 'c'))
})

test.each([[[]], [['кот', 'cats', 'a-b', null]]])('with no other word in %j, it plays honestly', (dictionary) => {
  expect(play(dictionary, newWord('dog'), ...[...'dxog'].map(guess))).toEqual(after(start('dog'), 'dxog'))
})

test("it follows each round's alphabet", () => {
  const reducer = createEvilReducer(['кот', 'рот', 'cat', 'bat'])
  const first = [newWord('кот', { alphabet: russian }), guess('к'), surrender].reduce(reducer, initialState)
  const second = [newWord('cat', { alphabet: english }), guess('c'), surrender].reduce(reducer, first)
  expect([first, second].map((state) => getView(state).answer.word)).toEqual(['рот', 'bat'])
})

test('an action that changes nothing returns the same state', () => {
  const reducer = createEvilReducer(rhymes)
  const state = play(rhymes, newWord('cat'), guess('c'))
  for (const action of [guess('c'), guess('1'), solve(''), {}, null]) expect(reducer(state, action)).toBe(state)
  expect(reducer(undefined, { type: '@@init' })).toBe(initialState)
})

test('a dictionary that is no array is refused', () => {
  expect(refusal(() => createEvilReducer('cat')).code).toBe('no-words')
})

test('it is pure, contradicts nothing that it showed, answers with a real word, and can be saved', () => {
  const word = fc
    .tuple(fc.constantFrom(...'abcAä'), fc.constantFrom(...'abcé -ß'), fc.constantFrom(...'abcdeé', 'æ', 'ss'))
    .map((parts) => parts.join(''))
  const games = fc.array(word, { minLength: 20, maxLength: 80 }).chain((dictionary) => {
    const anyWord = fc.oneof(fc.constantFrom(...dictionary), word)
    const move = fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...'abcdesäß').map(guess) },
      { weight: 2, arbitrary: anyWord.map(solve) },
      { weight: 2, arbitrary: fc.constant(reveal) },
    )
    const deal = fc.tuple(anyWord, fc.constantFrom(english, german))
    return fc.tuple(fc.constant(dictionary), deal, fc.array(move, { minLength: 3, maxLength: 12 }))
  })

  let swaps = 0
  const property = fc.property(games, ([dictionary, [dealt, alphabet], moves]) => {
    const reducer = createEvilReducer(dictionary)
    const actions = [...moves, surrender]
    let state = reducer(undefined, newWord(dealt, { alphabet }))
    const shown = actions.map((action) => {
      const saved = JSON.stringify(state)
      const next = reducer(state, action)
      expect(JSON.stringify(state)).toBe(saved)
      expect(createEvilReducer(dictionary)(restoreState(saved), action)).toEqual(next)
      return getView((state = next))
    })

    const { answer } = getView(state)
    expect([dealt, ...dictionary]).toContain(answer.word)
    expect(restoreState(JSON.stringify(state))).toEqual(state)
    // An honest game with that answer would have looked the same at every step.
    let honest = start(answer, { alphabet })
    expect(getView(honest)).toEqual(getView(start(dealt, { alphabet })))
    expect(actions.map((action) => getView((honest = hangmanReducer(honest, action))))).toEqual(shown)
    if (answer.word !== dealt) swaps++
  })
  fc.assert(property, { seed: 6, numRuns: 150 })
  expect(swaps).toBeGreaterThan(75)
})
