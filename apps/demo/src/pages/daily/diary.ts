import {
  getView,
  hangmanReducer,
  initialState,
  restoreState,
  type Alphabet,
  type GameOptions,
  type HangmanState,
  type Move,
  type Save,
  type Word,
} from 'hangman-core'
import { createStore, fieldsOf, storageIn } from '../../storage/store.js'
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
interface Day {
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

const diaries: Partial<Record<string, Save<Diary>>> = {}

/** The saved diary of a language. */
export const diaryOf = (code: string): Save<Diary> => (diaries[code] ??= createStore(`daily:${code}`, readDiary))

/** A day's game as it stands. Only its moves are saved, so that a corrected hint reaches a round that has begun. */
function stateOf({ rounds }: Diary, { date, word, alphabet }: Day): HangmanState {
  const dealt = hangmanReducer(initialState, { type: 'newWord', word, alphabet, maxWrong: LIVES })
  return (rounds[date] ?? []).reduce(hangmanReducer, dealt)
}

/** The diary with a day's game in it. A date's first result stands. */
function withGame(diary: Diary, date: string, state: HangmanState): Diary {
  const { status, wrong } = getView(state)
  const others = Object.entries(diary.rounds)
    .filter(([other]) => other !== date)
    .slice(1 - ROUNDS_KEPT)
  return {
    results: status === 'playing' ? diary.results : { [date]: status === 'won' ? wrong : 'lost', ...diary.results },
    rounds: { ...Object.fromEntries(others), [date]: [...(state.round?.moves ?? [])] },
  }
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
