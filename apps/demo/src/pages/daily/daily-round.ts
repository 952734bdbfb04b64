import {
  getView,
  hangmanReducer,
  initialState,
  restoreState,
  type Alphabet,
  type GameOptions,
  type HangmanState,
  type Save,
  type Word,
} from 'hangman-core'
import { storageIn } from '../../storage/store.js'
import { LIVES, withRound, type Diary, type Result } from './diary.js'

/** What a daily round is played with. */
export interface Day {
  date: string
  word: Word
  alphabet: Alphabet
}

/** A day's game as it stands. Only its moves are saved, so that a corrected hint reaches a round that has begun. */
function stateOf({ rounds }: Diary, { date, word, alphabet }: Day): HangmanState {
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

function withGame(diary: Diary, date: string, state: HangmanState): Diary {
  if (date in diary.results) return diary
  const result = resultOf(state)
  const played = withRound(diary, date, { moves: state.round?.moves ?? [] })
  return result === undefined ? played : { ...played, results: { ...diary.results, [date]: result } }
}

/** The options of a day's game, which is kept in a diary. */
export const optionsFor = (diary: Save<Diary>, day: Day): GameOptions => ({
  alphabet: day.alphabet,
  storageKey: day.date,
  storage: storageIn(
    diary,
    (saved) => stateOf(saved, day),
    (saved, game) => withGame(saved, day.date, restoreState(game)),
  ),
})
