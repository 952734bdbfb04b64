import { initialState } from '../rules/reducer.js'
import { getView } from '../rules/view.js'
import type { HangmanState, HangmanView, Seed, Word } from '../types.js'
import type { Clock } from './clock.js'
import { roundsOf, type Settings } from './options.js'
import type { Result } from './types.js'

/** All that is kept of a game. The rest follows from it and the options. */
export interface Standing {
  state: HangmanState
  /** The seed of the save that was opened. It wins over the option, so that the order of the words goes on. */
  savedSeed?: Seed
  /** The seed where there is no other. */
  chance: number
  /** How often the game has begun again. */
  restarts: number
  /** 0 for the game itself, then one more for each replay of the lost words. */
  pass: number
  /** The results of the rounds before the latest, which is still in `state`. */
  earlier: readonly Result[]
  clock?: Clock
}

const NO_RESULTS: readonly Result[] = []

/** A game before its first word. */
export const newStanding = (restarts = 0): Standing => ({
  state: initialState,
  chance: Math.random(),
  restarts,
  pass: 0,
  earlier: NO_RESULTS,
})

/** The seed that a game deals by. */
export const seedOf = ({ savedSeed, chance }: Standing, { seed }: Settings): Seed => savedSeed ?? seed ?? chance

/** Whether a round is running and has a move, so that leaving it would lose it. */
export function hasBegun({ state }: Standing): boolean {
  const { status, moves } = getView(state)
  return status === 'playing' && moves.length > 0
}

function resultOf({ status, wrong, moves }: HangmanView, word: Word, pass: number): Result {
  if (status === 'won') return { word, status, wrong, moves, pass }
  const last = moves.at(-1)
  const reason = last?.type === 'surrender' ? (last.reason ?? 'surrender') : 'lives'
  return { word, status: 'lost', reason, wrong, moves, pass }
}

const knownResults = new WeakMap<Standing, readonly Result[]>()

/** The finished rounds; none in an endless game. The same standing gives the same array. */
export function resultsOf(standing: Standing, options: Settings): readonly Result[] {
  const { state, earlier, pass } = standing
  const isEndless = pass === 0 && options.rounds !== 'all' && roundsOf(options) === undefined
  if (isEndless) return NO_RESULTS
  const view = getView(state)
  if (!view.answer) return earlier
  const results = knownResults.get(standing) ?? [...earlier, resultOf(view, view.answer, pass)]
  knownResults.set(standing, results)
  return results
}

/** The words that were lost in one pass. */
export const lostIn = (pass: number, results: readonly Result[]): Word[] =>
  results.filter((result) => result.pass === pass && result.status === 'lost').map(({ word }) => word)

/** How many rounds of the latest pass are over. */
export function playedInPass(standing: Standing, options: Settings): number {
  const { state, pass } = standing
  // By the score, since a save may be older than the keeping of results.
  if (pass === 0) return state.wins + state.losses
  return resultsOf(standing, options).filter((result) => result.pass === pass).length
}
