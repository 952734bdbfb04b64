import fc from 'fast-check'
import { checkWord, getView, restoreState } from 'hangman-core'
import { hindi } from 'hangman-core/alphabets'
import { createEvilReducer, createSolver } from 'hangman-core/solver'
import { describe, expect, test } from 'vitest'
import { exemplarsOf } from '../../../../scripts/languages/cldr.js'
import { alphabets } from '../../test/alphabets.js'
import { after, guess, newWord, solve, start } from '../../test/play.js'

describe.each(alphabets)('in $lang', (alphabet) => {
  const written = exemplarsOf(alphabet.lang).filter((char) => /\p{M}/u.test(char) || !checkWord(char, alphabet))
  const odd = [...Object.keys(alphabet.fold ?? {}), ...' -7ー\u200c\u200d\u0301']
  const unit = fc.oneof(
    { weight: 5, arbitrary: fc.nat(written.length - 1).map((index) => written[index]) },
    fc.constantFrom(...odd),
  )
  const forms = fc.constantFrom(
    String,
    (text) => text.normalize('NFD'),
    (text) => text.toLocaleUpperCase(alphabet.lang),
  )
  const words = (maxLength) =>
    fc
      .tuple(fc.string({ unit, minLength: 1, maxLength }), forms)
      .map(([text, form]) => form(text))
      .filter((word) => !checkWord(word, alphabet))
  const dictionary = fc.sample(words(3), { seed: 15, numRuns: 150 })

  test('every accepted word is won by its keys without a miss, and by typing it', () => {
    const property = fc.property(words(6), (word) => {
      const dealt = start(word, { alphabet, maxWrong: 99 })
      const hits = getView(after(dealt, ...alphabet.letters.map(guess))).moves.filter(({ hit }) => hit)
      const won = after(dealt, ...hits.map(({ letter }) => guess(letter)))
      expect(getView(won)).toMatchObject({ status: 'won', wrong: 0 })
      expect(restoreState(JSON.stringify(won))).toEqual(won)
      expect(after(dealt, solve(word.normalize())).wins).toBe(1)
    })
    fc.assert(property, { seed: 15, numRuns: 25 })
  })

  test('the solver keeps the secret among its candidates, and wins', () => {
    const solver = createSolver(dictionary, alphabet)
    for (const word of solver.candidates(getView(start(dictionary[0], { alphabet }))).slice(0, 5)) {
      let state = start(word, { alphabet, maxWrong: 99 })
      while (getView(state).status === 'playing') {
        expect(solver.candidates(getView(state))).toContain(word)
        state = after(state, guess(solver.bestGuess(getView(state))))
      }
      expect(state.wins).toBe(1)
    }
    expect.hasAssertions()
  })

  test('evil mode never changes what was shown', () => {
    const evil = createEvilReducer(dictionary)
    for (const word of dictionary.slice(0, 3)) {
      const views = []
      let state = evil(undefined, newWord(word, { alphabet, maxWrong: 99 }))
      for (const letter of alphabet.letters) views.push(getView((state = evil(state, guess(letter)))))

      let honest = start(state.round.secret.word, { alphabet, maxWrong: 99 })
      expect(alphabet.letters.map((letter) => getView((honest = after(honest, guess(letter)))))).toEqual(views)
    }
  })
})

test('vowel signs narrow the candidates, and evil mode keeps to them', () => {
  const dictionary = ['किताब', 'हिसाब', 'कुतुब', 'कमल']
  const dealt = start('किताब', { alphabet: hindi })
  expect(createSolver(dictionary, hindi).candidates(getView(dealt))).toEqual(['किताब', 'हिसाब'])
  expect(createEvilReducer(dictionary)(dealt, guess('क')).round.secret.word).toBe('हिसाब')
})
