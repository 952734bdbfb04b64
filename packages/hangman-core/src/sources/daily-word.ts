import { fault } from '../error.js'
import { toWord } from '../rules/word.js'
import type { Word, WordInput } from '../types.js'
import { createDeck } from './deck.js'
import { noWords } from './from-list.js'

const DAY = 86_400_000

/** The number of days from 0000-01-01 to a date. It counts in UTC, to avoid daylight saving time. */
function dayNumber(date: Date | string): number {
  // Unlike instanceof, this check accepts a Date from another frame.
  const text =
    typeof date === 'object' && date?.getDate
      ? [date.getFullYear(), date.getMonth() + 1, date.getDate()]
          .map((part, index) => `${part}`.padStart(index ? 2 : 4, '0'))
          .join('-')
      : String(date)
  const midnight = new Date(`${text}T00:00Z`)
  // Some engines read 30 February as a day in March.
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || !midnight.toJSON()?.startsWith(text)) {
    const message = `"${String(date)}" is not a date. Use a Date, or text such as "2030-12-31".`
    throw fault('invalid-date', message, { date: String(date) })
  }
  return (midnight.getTime() - Date.parse('0000-01-01T00:00Z')) / DAY
}

/**
 * Returns the word of the day. Everyone gets the same word for the same calendar date, in every release. Editing the
 * list changes the word of every day.
 *
 * @param words - The list to draw from. Each pass through it deals every word once.
 * @param date - A `Date`, read in the local time zone, or `YYYY-MM-DD`.
 */
export function dailyWord<W extends Word = Word>(words: readonly WordInput<W>[], date: Date | string): W & Word {
  const day = dayNumber(date)
  const word = Array.isArray(words) ? createDeck<WordInput<W>>(words, { seed: 'daily' })(day) : undefined
  if (word === undefined) throw noWords('Use an array with at least one word.')
  return toWord(word)
}
