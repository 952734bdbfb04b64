import { useSyncExternalStore } from 'react'

/** The player's calendar date at a moment, as `YYYY-MM-DD`. */
const dateOf = (moment: Date): string =>
  new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10)

// Dates are counted in UTC, where every day has 24 hours.
const DAY = 86_400_000

/** The date before a date. */
export const dayBefore = (date: string): string => new Date(Date.parse(date) - DAY).toISOString().slice(0, 10)

/** How many days one date lies after another. */
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY

/** Whether a text is a real date in the form `YYYY-MM-DD`. */
export const isDate = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text

// One timer set for midnight would miss a computer that sleeps, and a change of time zone.
function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, 1000)
  return () => clearInterval(timer)
}

/** Today's date, kept up to date. */
export const useToday = (): string => useSyncExternalStore(subscribe, () => dateOf(new Date()))

function secondsToMidnight(): number {
  const now = new Date()
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1)
  return Math.ceil((midnight.getTime() - now.getTime()) / 1000)
}

/** The seconds until the player's next date begins, kept up to date. */
export const useSecondsToMidnight = (): number => useSyncExternalStore(subscribe, secondsToMidnight)
