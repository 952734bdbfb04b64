import type { HangmanView } from 'hangman-core'

/** What a win with no miss earns, if the hint was seen. */
export const POINTS_FOR_ALL_LIVES = 60

/** The points for a round. They go by the share of the lives that is left, so that choosing more lives earns no more. */
export function pointsFor({ status, lives, maxWrong }: HangmanView, sawHint: boolean): number {
  if (status !== 'won') return 0
  return Math.round((POINTS_FOR_ALL_LIVES * lives) / maxWrong) * (sawHint ? 1 : 2)
}
