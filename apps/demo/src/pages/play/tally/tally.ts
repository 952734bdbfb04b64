import { getView, type Action, type HangmanState } from 'hangman-core'
import { pointsFor } from '../../../game/points.js'
import { fieldsOf } from '../../../storage/store.js'

/** What a player's rounds add up to, beside the wins and losses. It is saved with the game, so the two never part. */
export interface Tally {
  /** The rounds won in a row. */
  streak: number
  best: number
  points: number
  /** The latest round in which the hint was seen, by its `dealt`. */
  hintSeenIn: number
}

/** The player has seen the hint. */
export const SEE_HINT = { type: 'seeHint' } as const

type Tallied = HangmanState & { tally?: unknown }

/** A game's tally. A save from before there was one starts at nothing. */
export function tallyOf({ tally }: Tallied): Tally {
  const saved = fieldsOf(tally)
  const count = (name: keyof Tally) => (Number.isSafeInteger(saved[name]) ? Math.max(0, Number(saved[name])) : 0)
  return { streak: count('streak'), best: count('best'), points: count('points'), hintSeenIn: count('hintSeenIn') }
}

/** Whether the hint of the latest round was seen while it ran. */
export const sawHint = (state: HangmanState): boolean => state.dealt > 0 && tallyOf(state).hintSeenIn === state.dealt

/** The points that the latest round earned. */
export const earnedIn = (state: HangmanState): number => pointsFor(getView(state), sawHint(state))

/** A reducer that keeps the tally too. */
export const withTally =
  (rules: (state: HangmanState, action: Action) => HangmanState) =>
  (state: HangmanState, action: Action | typeof SEE_HINT): Tallied => {
    const tally = tallyOf(state)
    if (action.type === 'seeHint') {
      const counts = getView(state).status === 'playing' && !sawHint(state)
      return counts ? { ...state, tally: { ...tally, hintSeenIn: state.dealt } } : state
    }

    const next = rules(state, action)
    if (next.losses > state.losses) return { ...next, tally: { ...tally, streak: 0 } }
    if (next.wins === state.wins) return next
    const streak = tally.streak + 1
    const points = tally.points + earnedIn(next)
    return { ...next, tally: { ...tally, streak, best: Math.max(tally.best, streak), points } }
  }
