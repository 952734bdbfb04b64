import type { HangmanView } from 'hangman-core'

/** The props of a figure component. It renders SVG children for a 120 by 120 view box. */
export interface FigureProps {
  /** The number of lives lost. */
  wrong: number
  /** The number of lives at the start of the round. */
  maxWrong: number
  /** The status of the round. */
  status: HangmanView['status']
}

/**
 * How many of a figure's steps to draw. The steps are spread evenly over the lives, and only the last miss draws the
 * last step.
 */
export const stepsTaken = ({ wrong, maxWrong }: FigureProps, steps: number): number =>
  wrong >= maxWrong ? steps : Math.max(0, Math.min(Math.ceil((wrong * steps) / maxWrong), steps - 1))
