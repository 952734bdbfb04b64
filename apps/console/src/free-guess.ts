import { checkWord, getView, hangmanReducer, type HangmanState } from 'hangman-core'
import { capitals } from './screen.js'

function reason(state: HangmanState, text: string): string {
  if (!text) return 'The line was empty.'
  const { alphabet } = getView(state)

  // A guess that would count as the first move of the round is a repeat.
  const unplayed = { ...state, round: state.round && { ...state.round, moves: [] } }
  const [move] = getView(hangmanReducer(unplayed, { type: 'guess', letter: text })).moves
  if (move?.type === 'guess') return `You already tried ${capitals(move.letter, alphabet)}.`

  const error = checkWord(text, alphabet)
  if (error?.code === 'no-letters') return `"${text}" is not a letter.`
  if (error?.code === 'unplayable-letter') return `"${error.params.letter}" is not in this game's alphabet.`
  return 'Type one letter at a time.'
}

/** Says why the rules passed over a guess. It asks the rules, so the two cannot disagree. */
export const explainFreeGuess = (state: HangmanState, text: string): string => `${reason(state, text)} No strike.`
