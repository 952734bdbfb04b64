import { english } from '../alphabets/english.js'
import { HangmanError, quote } from '../error.js'
import type { Action, HangmanState, Round } from '../types.js'
import { acceptMove } from './moves.js'
import { progressOf } from './progress.js'
import { checkWord, toWord } from './word.js'

/** The rules until a round gives others. */
export const DEFAULT_RULES = { maxWrong: 6, alphabet: english }

/** A game before its first word. */
export const initialState: HangmanState = { version: 1, round: null, dealt: 0, wins: 0, losses: 0 }

function deal(state: HangmanState, action: Extract<Action, { type: 'newWord' }>): HangmanState {
  const last = state.round ?? DEFAULT_RULES
  const { word, maxWrong = last.maxWrong, alphabet = last.alphabet } = action
  if (!Number.isInteger(maxWrong) || maxWrong < 1 || maxWrong > 99) {
    throw new HangmanError('invalid-max-wrong', `maxWrong is ${quote(maxWrong)}. Use a whole number from 1 to 99.`, {
      maxWrong,
    })
  }
  const error = checkWord(word, alphabet)
  if (error) throw error

  const closed = state.round?.moves.length ? hangmanReducer(state, { type: 'surrender' }) : state
  return { ...closed, round: { secret: toWord(word), maxWrong, alphabet, moves: [] }, dealt: state.dealt + 1 }
}

/**
 * The rules of the game, as a pure function. An action that changes nothing, such as a repeat or a move after the
 * end, returns the same state.
 *
 * @throws A {@link HangmanError} if `newWord` has a word, `maxWrong` or `alphabet` that cannot be played.
 */
export function hangmanReducer(state: HangmanState | undefined = initialState, action: Action): HangmanState {
  if (action?.type === 'newWord') return deal(state, action)
  const move = state.round && acceptMove(state.round, action)
  if (!state.round || !move) return state

  const round: Round = { ...state.round, moves: [...state.round.moves, move] }
  const { status } = progressOf(round)
  return { ...state, round, wins: state.wins + +(status === 'won'), losses: state.losses + +(status === 'lost') }
}
