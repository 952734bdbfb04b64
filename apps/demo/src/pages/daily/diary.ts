import type { Move, Save } from 'hangman-core'
import { createStore, fieldsOf } from '../../storage/store.js'
import { dayBefore, isDate } from './calendar.js'

/** The lives of every daily round. */
export const LIVES = 6

// Enough for tabs left open on both sides of midnight, and for a journey across time zones.
const ROUNDS_KEPT = 3

/** The misses of a round that was won, or `'lost'`. */
export type Result = number | 'lost'

interface DailyRound {
  moves: readonly Move[]
  sawHint?: true
  /** It was begun by a release that had one list for each language, and keeps that list's word. */
  keepsFirstList?: true
}

/** One language's daily games, by date. A result has its own date, so no tab can count it twice or drop another. */
export interface Diary {
  results: Record<string, Result>
  /** The latest rounds, and any that is unfinished. */
  rounds: Record<string, DailyRound>
}

function byDate<Value>(data: unknown, isValue: (value: unknown) => value is Value): Record<string, Value> {
  const isEntry = (entry: [string, unknown]): entry is [string, Value] => isDate(entry[0]) && isValue(entry[1])
  return Object.fromEntries(Object.entries(fieldsOf(data)).filter(isEntry))
}

const isResult = (value: unknown): value is Result =>
  value === 'lost' || (Number.isInteger(value) && Number(value) >= 0 && Number(value) < LIVES)

function isRound(value: unknown): value is DailyRound {
  const { moves } = fieldsOf(value)
  // The reducer passes over any other move that is malformed.
  return Array.isArray(moves) && moves.every((move) => fieldsOf(move).type !== 'newWord')
}

function readDiary(data: unknown): Diary {
  const { results, rounds } = fieldsOf(data)
  return { results: byDate(results, isResult), rounds: byDate(rounds, isRound) }
}

/** In version 1 a round was just its moves. */
function fromVersion1(data: unknown) {
  const { results, rounds } = fieldsOf(data)
  const marked = Object.entries(fieldsOf(rounds)).map(([date, moves]) => [date, { moves, keepsFirstList: true }])
  return { results, rounds: Object.fromEntries(marked) }
}

const diaries: Partial<Record<string, Save<Diary>>> = {}

/** The saved diary of a language. */
export const diaryOf = (code: string): Save<Diary> =>
  (diaries[code] ??= createStore(`daily:${code}`, readDiary, [fromVersion1]))

/** Whether a date's round has a move, and no result yet. */
export const isUnfinished = ({ results, rounds }: Diary, date: string): boolean =>
  !(date in results) && Boolean(rounds[date]?.moves.length)

/** The diary with a change to a date's round. */
export function withRound(diary: Diary, date: string, changes: Partial<DailyRound>): Diary {
  const others = Object.entries(diary.rounds).filter(([other]) => other !== date)
  const kept = others.filter(([other], index) => others.length - index < ROUNDS_KEPT || isUnfinished(diary, other))
  return { ...diary, rounds: { ...Object.fromEntries(kept), [date]: { moves: [], ...diary.rounds[date], ...changes } } }
}

/** A round can be finished until the end of the day after its own. This gives up those that no longer can. */
export function withOverdueLost(diary: Diary, today: string): Diary {
  const overdue = Object.keys(diary.rounds).filter((date) => date < dayBefore(today) && isUnfinished(diary, date))
  return overdue.reduce((before: Diary, date) => {
    const lost = withRound(before, date, { moves: [...before.rounds[date]!.moves, { type: 'surrender' }] })
    return { ...lost, results: { ...before.results, [date]: 'lost' } }
  }, diary)
}
