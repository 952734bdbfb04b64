import { getView, hangmanReducer, initialState } from 'hangman-core'
import type { Alphabet, HangmanState, Move, Word } from 'hangman-core'
import { LIVES, withRound, type Diary, type Result } from './diary.js'

/** What a daily round is played with. */
export interface Day {
  date: string
  word: Word
  alphabet: Alphabet
}

/** A day's game as it stands. Only its moves are saved, so that a corrected hint reaches a round that has begun. */
export function stateOf({ rounds }: Diary, { date, word, alphabet }: Day): HangmanState {
  const dealt = hangmanReducer(initialState, { type: 'newWord', word, alphabet, maxWrong: LIVES })
  return (rounds[date]?.moves ?? []).reduce(hangmanReducer, dealt)
}

function resultOf(state: HangmanState): Result | undefined {
  const { status, wrong } = getView(state)
  if (status === 'playing') return undefined
  return status === 'won' ? wrong : 'lost'
}

/** Whether a day has a result, but no longer the moves that led to it. It then has no round to show or to play. */
export const isOnlyResult = (diary: Diary, day: Day): boolean =>
  day.date in diary.results && resultOf(stateOf(diary, day)) !== diary.results[day.date]

/** The diary after a move in a day's round. A day that has its result takes no more. */
export function withMove(diary: Diary, day: Day, move: Move): Diary {
  const before = stateOf(diary, day)
  const state = hangmanReducer(before, move)
  if (state === before || day.date in diary.results) return diary
  const result = resultOf(state)
  const played = withRound(diary, day.date, { moves: state.round!.moves })
  return result === undefined ? played : { ...played, results: { ...diary.results, [day.date]: result } }
}
