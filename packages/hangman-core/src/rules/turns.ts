import type { HangmanView } from '../types.js'

/** The bonus points for completing the word in a turn-based game. They are added to the points for its letters. */
export const WORD_BONUS = 3

const countFound = ({ slots }: HangmanView) => slots.filter(({ state }) => state === 'found').length

/**
 * Scores one move, for players or teams who take turns on one board. A guess earns a point for each blank that it
 * fills, and {@link WORD_BONUS} more if it completes the word.
 *
 * @param before - The view before the move.
 * @param after - The view after it.
 * @returns The points, or `undefined` if no turn was used: after a repeated letter, a new word or giving up.
 */
export function scoreTurn(before: HangmanView, after: HangmanView): number | undefined {
  const move = after.dealt === before.dealt ? after.moves[before.moves.length] : undefined
  if (move?.type !== 'guess' && move?.type !== 'solve') return undefined
  return countFound(after) - countFound(before) + (after.status === 'won' ? WORD_BONUS : 0)
}
