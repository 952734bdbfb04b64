import { getView, hangmanReducer, HangmanError } from 'hangman-core'

/** The state after some moves. A string stands for a guess of each of its characters. */
export const after = (state, ...moves) =>
  moves
    .flatMap((move) => (typeof move === 'string' ? [...move].map(guess) : [move]))
    .reduce((before, move) => hangmanReducer(before, move), state)

export const newWord = (word, rules = {}) => ({ type: 'newWord', word, ...rules })
export const guess = (letter) => ({ type: 'guess', letter })
export const solve = (word) => ({ type: 'solve', word })
export const reveal = { type: 'reveal' }
export const surrender = { type: 'surrender' }

/** A new game's first round. */
export const start = (word, rules = {}) => after(undefined, newWord(word, rules))

/** The word as a player sees it, with _ for each blank. */
export const pattern = (state) =>
  getView(state)
    .slots.map((slot) => slot.char ?? '_')
    .join('')

/** The HangmanError that a call throws. */
export function refusal(call) {
  try {
    call()
  } catch (error) {
    if (error instanceof HangmanError) return error
    throw error
  }
  throw new Error('The call was not refused.')
}
