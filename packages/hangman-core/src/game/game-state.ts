// A game's state as one plain value, and its selectors. Only `updateGame` changes the state.
import { initialState } from '../rules/reducer.js'
import { getView } from '../rules/view.js'
import type { HangmanState, Seed, Word } from '../types.js'
import { checkEntries, unusedEntries, type Entry } from './entries.js'
import { memoize } from '../memoize.js'
import { roundsOf, type Settings } from './options.js'
import type { Result } from './types.js'

/** Everything that a game records. It is plain JSON, and never holds the list of words. */
export interface GameState {
  /** The state of the rules: the latest round and the score. */
  state: HangmanState
  /** The seed of a restored save. It wins over the `seed` option, so that the order of the words continues. */
  savedSeed?: Seed
  /** The seed to use if there is no other. */
  randomSeed: number
  /** How often `restart()` was called. */
  restarts: number
  /** How often new options replaced the round or the whole game. It only keeps `roundId` unique. */
  replacements: number
  /** 0 for the game itself, then one more for each replay of the lost words. */
  pass: number
  /** The number of the latest round in this pass, from 1. If there is no round, it is the number of the next one. */
  round: number
  /** The entry of `words` that the latest round was dealt for. */
  entry?: Entry
  /** Whether the latest word was passed to `newWord(word)`. */
  isGiven?: boolean
  /** The entries of this pass's earlier rounds, in a game with `rounds`. */
  usedEntries: readonly Entry[]
  /** The results of the earlier rounds, in a game with `rounds`. */
  earlier: readonly Result[]
  /** The latest round's clock, if it was dealt with a time limit. */
  clock?: Clock
  /** Whether this pass has reached its end, even if more words were added since. */
  hasFinished?: boolean
}

/** The timer for one word. It is saved unchanged, so a running timer keeps running while the page is closed. */
export interface Clock {
  /** The milliseconds that were left at the last start, stop or move. */
  left: number
  /** When that was, in `Date.now()` milliseconds, if the clock is running. */
  runningSince?: number
}

/** The milliseconds left at a given time. */
export function timeLeft({ left, runningSince }: Clock, now: number): number {
  const passed = runningSince === undefined ? 0 : Math.max(0, now - runningSince)
  return Math.max(0, left - passed)
}

/** Whether there is a clock, and it is running. */
export const isRunning = (clock: Clock | undefined): clock is Required<Clock> => clock?.runningSince !== undefined

/** A game before its first word. */
export const newGame = (randomSeed: number): GameState => ({
  state: initialState,
  randomSeed,
  restarts: 0,
  replacements: 0,
  pass: 0,
  round: 1,
  usedEntries: [],
  earlier: [],
})

/** The seed that decides the order of the words. */
export const seedOf = ({ savedSeed, randomSeed }: GameState, { seed }: Settings): Seed =>
  savedSeed ?? seed ?? randomSeed

/** Whether a round is running. */
export const isPlaying = ({ state }: GameState): boolean => getView(state).status === 'playing'

/** Whether the latest round is won or lost. */
export const isRoundOver = ({ state }: GameState): boolean => getView(state).answer !== undefined

/** Whether a round is running and has no move yet, so that replacing it does not count as a loss. */
export const isUntouched = (game: GameState): boolean => isPlaying(game) && getView(game.state).moves.length === 0

/** Whether the game has an end, and so keeps its results. */
export const isLesson = ({ pass }: GameState, options: Settings): boolean =>
  pass > 0 || options.rounds === 'all' || roundsOf(options) !== undefined

/** Whether this pass plays each of its entries exactly once, so that none can be swapped for another. */
export const playsEachOnce = ({ pass }: GameState, { rounds }: Settings): boolean => pass > 0 || rounds === 'all'

const NO_RESULTS: readonly Result[] = []

const withLatest = memoize((earlier: readonly Result[], state: HangmanState, pass: number): readonly Result[] => {
  const { status, wrong, moves, answer } = getView(state)
  const word = answer!
  if (status === 'won') return [...earlier, { word, status, wrong, moves, pass }]
  const last = moves.at(-1)
  const reason = last?.type === 'surrender' ? (last.reason ?? 'surrender') : 'lives'
  return [...earlier, { word, status: 'lost', reason, wrong, moves, pass }]
})

/** The finished rounds; none in an endless game. It is the same array until one is added. */
export function resultsOf(game: GameState, options: Settings): readonly Result[] {
  if (!isLesson(game, options)) return NO_RESULTS
  return isRoundOver(game) ? withLatest(game.earlier, game.state, game.pass) : game.earlier
}

/** The words that were lost in one pass. */
export const lostIn = (pass: number, results: readonly Result[]): Word[] =>
  results.filter((result) => result.pass === pass && result.status === 'lost').map(({ word }) => word)

/** How many rounds of this pass have begun. */
export const roundsBegun = ({ state, round }: GameState): number => (state.round ? round : round - 1)

/** The entries that this pass has yet to deal, if it plays each once. */
export function entriesLeft(game: GameState, options: Settings) {
  const { pass, earlier, usedEntries: used, entry: current } = game
  const words = pass > 0 ? lostIn(pass - 1, earlier) : checkEntries(options).playable
  const seed = pass > 0 || options.shuffle === false ? undefined : seedOf(game, options)
  return unusedEntries({ words, seed, used, current, rounds: roundsBegun(game) })
}

/** The number of rounds in this pass, if it has an end. */
export function totalRounds(game: GameState, options: Settings): number | undefined {
  if (game.pass > 0) return lostIn(game.pass - 1, game.earlier).length
  if (options.rounds !== 'all') return roundsOf(options)
  // An empty list may still be loading, so it does not finish the game.
  if (checkEntries(options).playable.length === 0) return undefined
  return roundsBegun(game) + entriesLeft(game, options).count
}

/** Whether all rounds of this pass were played. */
export const isFinished = (game: GameState, options: Settings): boolean =>
  !isPlaying(game) && roundsBegun(game) >= (totalRounds(game, options) ?? Infinity)

/** Whether one copy of a game was played further than another. */
export function isAhead(game: GameState, other: GameState): boolean {
  const progressOf = ({ restarts, state, clock }: GameState) => [
    restarts,
    state.dealt,
    state.round?.moves.length ?? 0,
    -(clock?.left ?? Infinity),
  ]
  const [own, others] = [progressOf(game), progressOf(other)]
  const first = own.findIndex((count, index) => count !== others[index])
  return first >= 0 && own[first]! > others[first]!
}
