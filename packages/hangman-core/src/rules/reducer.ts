import { english } from '../alphabets/english.js'
import { fault, quote, type HangmanError } from '../error.js'
import type { Action, HangmanState, Move, Round } from '../types.js'
import { checkAlphabet } from './alphabet.js'
import { acceptMove } from './moves.js'
import { progressOf } from './progress.js'
import { checkWord, toWord } from './word.js'

const MOST_LIVES = 99

/** The settings of a round: its lives and its alphabet. */
export type Rules = Pick<Round, 'maxWrong' | 'alphabet'>

/** The rules that apply until a `newWord` action sets others. */
export const DEFAULT_RULES: Rules = { maxWrong: 6, alphabet: english }

/** The state of a game before its first word. */
export const initialState: HangmanState = { version: 1, round: null, dealt: 0, wins: 0, losses: 0 }

/** Validates the rules. Returns the error, or `undefined` if they are valid. */
export function checkRules({ maxWrong, alphabet }: Rules): HangmanError | undefined {
  if (Number.isInteger(maxWrong) && maxWrong >= 1 && maxWrong <= MOST_LIVES) return checkAlphabet(alphabet)
  const message = `maxWrong is ${quote(maxWrong)}. Use a whole number from 1 to ${MOST_LIVES}.`
  return fault('invalid-max-wrong', message, { maxWrong })
}

function play(state: HangmanState, action: Move): HangmanState {
  if (!state.round) return state
  const move = acceptMove(state.round, action)
  if (!move) return state

  const round = { ...state.round, moves: [...state.round.moves, move] }
  const { status } = progressOf(round)
  return {
    ...state,
    round,
    wins: status === 'won' ? state.wins + 1 : state.wins,
    losses: status === 'lost' ? state.losses + 1 : state.losses,
  }
}

function deal(state: HangmanState, action: Extract<Action, { type: 'newWord' }>): HangmanState {
  const last = state.round ?? DEFAULT_RULES
  const { word, maxWrong = last.maxWrong, alphabet = last.alphabet } = action
  const error = checkRules({ maxWrong, alphabet }) ?? checkWord(word, alphabet)
  if (error) throw error

  // Leaving a round after a move counts as giving up.
  const closed = state.round?.moves.length ? play(state, { type: 'surrender' }) : state
  return { ...closed, round: { secret: toWord(word), maxWrong, alphabet, moves: [] }, dealt: state.dealt + 1 }
}

/**
 * The rules of the game, as a pure reducer. It returns the same state object for an action that changes nothing, such
 * as a repeated letter or a move after the round has ended.
 *
 * @throws A {@link HangmanError} if `newWord` has a word, `maxWrong` or `alphabet` that cannot be played.
 */
export function hangmanReducer(state: HangmanState | undefined = initialState, action: Action): HangmanState {
  return action?.type === 'newWord' ? deal(state, action) : play(state, action)
}
