import { dayBefore } from './calendar.js'
import { LIVES, type Diary, type Result } from './diary.js'

/** What the results add up to. */
export interface Statistics {
  played: number
  won: number
  /** The days won in a row, up to today. A day that can still be played does not end it. */
  streak: number
  best: number
  /** How often each result came about, from no miss to a loss. */
  chart: { result: Result; count: number }[]
}

/**
 * Derives the statistics from the results, as they stand on a date.
 *
 * @param isYesterdayOpen - Whether yesterday's round was begun, and can still be finished.
 */
export function statisticsOf(results: Diary['results'], today: string, isYesterdayOpen = false): Statistics {
  const lastClosed = dayBefore(isYesterdayOpen ? dayBefore(today) : today)
  const streaks = new Map<string, number>()
  for (const date of Object.keys(results).sort()) {
    if (results[date] !== 'lost') streaks.set(date, (streaks.get(dayBefore(date)) ?? 0) + 1)
  }
  const all = Object.values(results)
  return {
    played: all.length,
    won: streaks.size,
    streak: streaks.get(today in results ? today : lastClosed) ?? 0,
    best: Math.max(0, ...streaks.values()),
    chart: [...Array(LIVES).keys(), 'lost' as const].map((result) => ({
      result,
      count: all.filter((other) => other === result).length,
    })),
  }
}
