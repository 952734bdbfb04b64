import {
  getView,
  hangmanReducer,
  initialState,
  type Alphabet,
  type HangmanState,
  type Move,
  type Word,
} from 'hangman-core'
import type { LanguageCode } from '../language/codes.js'
import { createStore, fieldsOf, type Store } from '../storage/store.js'
import { isDate } from './calendar.js'

/** The lives of every daily round. */
export const LIVES = 6

// Enough for tabs left open on both sides of midnight, and for a journey across time zones.
const ROUNDS_KEPT = 3

/** The misses of a round that was won, or `'lost'`. */
export type Result = number | 'lost'

/** One language's daily games, by date. A result has its own date, so no tab can count it twice or drop another. */
export interface Diary {
  results: Record<string, Result>
  /** The moves of the latest rounds. */
  rounds: Record<string, Move[]>
}

/** What a daily round is played with. */
export interface Day {
  date: string
  word: Word
  alphabet: Alphabet
}

function byDate<Value>(data: unknown, isValue: (value: unknown) => value is Value): Record<string, Value> {
  const isEntry = (entry: [string, unknown]): entry is [string, Value] => isDate(entry[0]) && isValue(entry[1])
  return Object.fromEntries(Object.entries(fieldsOf(data)).filter(isEntry))
}

const isResult = (value: unknown): value is Result =>
  value === 'lost' || (Number.isInteger(value) && Number(value) >= 0 && Number(value) < LIVES)

// The reducer passes over any other move that is malformed.
const areMoves = (value: unknown): value is Move[] =>
  Array.isArray(value) && value.every((move) => fieldsOf(move).type !== 'newWord')

function readDiary(data: unknown): Diary {
  const { results, rounds } = fieldsOf(data)
  return { results: byDate(results, isResult), rounds: byDate(rounds, areMoves) }
}

const diaries: Partial<Record<LanguageCode, Store<Diary>>> = {}

/** The saved diary of a language. */
export const diaryOf = (code: LanguageCode): Store<Diary> =>
  (diaries[code] ??= createStore(`daily:${code}`, 1, readDiary))

/** A day's game as it stands. */
export function stateOf({ rounds }: Diary, { date, word, alphabet }: Day): HangmanState {
  const dealt = hangmanReducer(initialState, { type: 'newWord', word, alphabet, maxWrong: LIVES })
  return (rounds[date] ?? []).reduce(hangmanReducer, dealt)
}

/** The diary after a move. A date's first result stands. */
export function withMove(diary: Diary, day: Day, move: Move): Diary {
  const before = stateOf(diary, day)
  const state = hangmanReducer(before, move)
  if (state === before || !state.round) return diary
  const { status, wrong } = getView(state)
  const others = Object.entries(diary.rounds)
    .filter(([date]) => date !== day.date)
    .slice(1 - ROUNDS_KEPT)
  return {
    results: status === 'playing' ? diary.results : { [day.date]: status === 'won' ? wrong : 'lost', ...diary.results },
    rounds: { ...Object.fromEntries(others), [day.date]: [...state.round.moves] },
  }
}
