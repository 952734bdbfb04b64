import { useSyncExternalStore } from 'react'

/** The player's calendar date at a moment, as `YYYY-MM-DD`. */
const dateOf = (moment: Date): string =>
  new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10)

/** The date before a date. It is counted in UTC, where every day has 24 hours. */
export const dayBefore = (date: string): string => new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10)

/** Whether a text is a real date in the form `YYYY-MM-DD`. */
export const isDate = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text

// One timer set for midnight would miss a computer that sleeps, and a change of time zone.
function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, 1000)
  return () => clearInterval(timer)
}

/** Today's date, kept up to date. */
export const useToday = (): string => useSyncExternalStore(subscribe, () => dateOf(new Date()))
