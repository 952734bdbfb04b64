import { getView, hangmanReducer } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { guess, newWord } from './play.js'

/** A view with no secret behind it: `_` is a hidden slot, and `misses` are the keys that were played in vain. */
export const viewOf = (shown, misses = '', lives = 6, alphabet = english) => ({
  slots: [...shown].map((char) =>
    char === '_' ? { state: 'hidden' } : { state: /\p{L}/u.test(char) ? 'found' : 'given', char },
  ),
  keys: alphabet.letters.map((letter) => ({
    letter,
    state: shown.includes(letter) ? 'hit' : misses.includes(letter) ? 'miss' : 'unused',
  })),
  lives,
})

/** The last view of a round that a solver plays. It throws if a guess does not count. */
export function playOut(solver, word, rules = {}, reducer = hangmanReducer) {
  let state = reducer(undefined, newWord(word, rules))
  while (getView(state).status === 'playing') {
    const { slots, keys, lives } = getView(state)
    const next = reducer(state, guess(solver.bestGuess({ slots, keys, lives })))
    if (next === state) throw new Error(`A guess for "${word}" changed nothing.`)
    state = next
  }
  return getView(state)
}

/** Each head joined to each tail. Both are lists with spaces between. */
export const combine = (heads, tails) => heads.split(' ').flatMap((head) => tails.split(' ').map((tail) => head + tail))
