/** The time for one word. It is saved as it is, so a clock that runs goes on running while the page is closed. */
export interface Clock {
  /** The milliseconds that were left when it last started or stopped. */
  left: number
  /** When it last started, by `Date.now()`, if it is running. */
  runningSince?: number
}

/** The milliseconds left now. */
export function timeLeft({ left, runningSince }: Clock): number {
  const passed = runningSince === undefined ? 0 : Math.max(0, Date.now() - runningSince)
  return Math.max(0, left - passed)
}

/** Whether there is a clock, and it is running. */
export const isRunning = (clock: Clock | undefined): clock is Required<Clock> => clock?.runningSince !== undefined

/** The clock, started or stopped. It is the same object if it already was. */
export function setRunning(clock: Clock, running: boolean): Clock {
  if (running === isRunning(clock)) return clock
  return running ? { left: clock.left, runningSince: Date.now() } : { left: timeLeft(clock) }
}
