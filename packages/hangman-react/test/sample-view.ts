import { getView, hangmanReducer, type HangmanView, type WordInput } from 'hangman-core'

/** The view of a round after these letters were guessed. */
export function sampleView(word: WordInput, guesses = ''): HangmanView {
  let state = hangmanReducer(undefined, { type: 'newWord', word })
  for (const letter of guesses) state = hangmanReducer(state, { type: 'guess', letter })
  return getView(state)
}
