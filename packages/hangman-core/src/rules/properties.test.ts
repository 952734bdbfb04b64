import fc from 'fast-check'
import { checkWord, getView, hangmanReducer, HangmanError, initialState, restoreState } from 'hangman-core'
import { english, french, german, greek, hebrew, turkish, ukrainian } from 'hangman-core/alphabets'
import { expect, test } from 'vitest'
import { after, guess, newWord, reveal, solve, start, surrender } from '../../test/play.js'

fc.configureGlobal({ seed: 1894, numRuns: 200 })

const alphabets = fc.constantFrom(english, french, german, greek, hebrew, turkish, ukrainian)
const oddities = [...'éÉœŒßẞøİıﬁςΐїך -7’ʼ😀', '\u0301', '\u200d', '\ud83d']

/** Text that is mostly playable with an alphabet. Few keys make wins, repeats and right attempts common. */
const textIn = (letters) =>
  fc.string({
    maxLength: 6,
    unit: fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...letters, ...letters.map((letter) => letter.toUpperCase())) },
      { weight: 3, arbitrary: fc.constantFrom(...oddities) },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
    ),
  })

const games = alphabets.chain((alphabet) => {
  const letters = alphabet.letters.slice(0, 5)
  const word = fc.oneof(textIn(letters), fc.record({ word: textIn(letters), hint: fc.string(), id: fc.nat() }))
  const deal = fc.tuple(word, fc.nat(7)).map(([secret, maxWrong]) => newWord(secret, { maxWrong, alphabet }))
  const action = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...letters, ...oddities.slice(0, 2)).map(guess) },
    { weight: 3, arbitrary: deal },
    textIn(letters).map(solve),
    fc.constantFrom(reveal, reveal, surrender),
    fc.record({
      type: fc.constantFrom('guess', 'solve', 'newWord', 'undo'),
      letter: fc.jsonValue(),
      word: fc.jsonValue(),
    }),
  )
  return fc.array(action, { minLength: 10, maxLength: 40 })
})

/** Runs a check at each step of many games. A refused word leaves the game as it was. */
function atEveryStep(check, prepare = (value) => value) {
  const seen = new Set()
  fc.assert(
    fc.property(games, (actions) => {
      let state = initialState
      for (const action of actions) {
        const before = state
        try {
          state = hangmanReducer(prepare(before), prepare(action))
        } catch (error) {
          if (!(error instanceof HangmanError) || action.type !== 'newWord') throw error
        }
        check(state, before, action)
        seen.add(getView(state).status)
      }
    }),
  )
  expect(seen).toEqual(new Set(['idle', 'playing', 'won', 'lost']))
}

test('every accepted word can be won with the keys, without a miss, and by typing it', () => {
  const words = alphabets.chain((alphabet) => fc.tuple(textIn(alphabet.letters), fc.constant(alphabet)))
  const property = fc.property(words, ([word, alphabet]) => {
    fc.pre(!checkWord(word, alphabet))
    const first = start(word, { alphabet, maxWrong: 1 })
    const hits = alphabet.letters.filter((letter) => getView(after(first, guess(letter))).wrong === 0)
    expect(getView(first).status).toBe('playing')
    expect(getView(after(first, ...hits.map(guess))).status).toBe('won')
    expect(getView(after(first, solve(word))).status).toBe('won')
  })
  fc.assert(property, { numRuns: 1000 })
})

test('a finished round adds exactly one to the score, and nothing else does', () => {
  atEveryStep((state, before) => {
    const was = getView(before)
    const ended = was.status === 'playing' && state.dealt === before.dealt && getView(state).status
    const abandoned = was.status === 'playing' && state.dealt > before.dealt && was.moves.length > 0
    expect(state.wins - before.wins).toBe(ended === 'won' ? 1 : 0)
    expect(state.losses - before.losses).toBe(ended === 'lost' || abandoned ? 1 : 0)
  })
})

test('a running round has a life and a blank left, and its view is the same whatever the blanks hide', () => {
  atEveryStep((state) => {
    const view = getView(state)
    if (view.status !== 'playing') return
    expect(view.lives).toBeGreaterThan(0)
    expect(view.slots).toContainEqual({ state: 'hidden' })

    const unused = view.keys.findLast((key) => key.state === 'unused').letter
    const word = view.slots.map((slot) => (slot.state === 'hidden' ? unused : slot.char)).join('')
    expect(getView({ ...state, round: { ...state.round, secret: { ...state.round.secret, word } } })).toEqual(view)
  })
})

test('a state survives JSON and restoreState', () => {
  atEveryStep((state) => expect(restoreState(JSON.stringify(state))).toEqual(state))
})

test('no input is mutated, and the same input gives the same state', () => {
  const freeze = (value) => {
    if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(freeze)
    return value
  }
  atEveryStep((state, before, action) => {
    if (state !== before) expect(hangmanReducer(structuredClone(before), action)).toEqual(state)
    restoreState(freeze(state))
  }, freeze)
})
