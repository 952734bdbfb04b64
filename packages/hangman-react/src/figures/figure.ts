import type { HangmanView } from 'hangman-core'

/** What a figure is drawn from. It draws SVG children, in a view box of 120 by 120. */
export interface FigureProps {
  /** The lives spent. */
  wrong: number
  /** The lives that the round began with. */
  maxWrong: number
  /** How the round stands. */
  status: HangmanView['status']
}

/** How many of a figure's steps are taken. They are spread evenly over the lives, and only the last miss ends them. */
export const stepsTaken = ({ wrong, maxWrong }: FigureProps, steps: number): number =>
  wrong >= maxWrong ? steps : Math.max(0, Math.min(Math.ceil((wrong * steps) / maxWrong), steps - 1))
