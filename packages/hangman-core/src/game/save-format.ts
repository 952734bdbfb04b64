import { fieldsOf, isCount, type Fields } from '../fields.js'
import { assertState, isMove, restoreState } from '../rules/restore.js'
import type { HangmanState } from '../types.js'
import type { Clock } from './clock.js'
import type { Settings } from './options.js'
import { newStanding, seedOf, type Standing } from './standing.js'
import type { Result } from './types.js'

// A save is a state with two more fields, so `restoreState` reads it too: `seed`, and `$game` for what a lesson adds.
// The dollar keeps it apart from the fields of a custom reducer.

function isResult(value: unknown): value is Result {
  const { word, status, wrong, moves, pass } = fieldsOf(value)
  if (typeof fieldsOf(word).word !== 'string') return false
  if (status !== 'won' && status !== 'lost') return false
  return isCount(wrong) && isCount(pass) && Array.isArray(moves) && moves.every(isMove)
}

function readClock(value: unknown): Clock | undefined {
  const { left, runningSince } = fieldsOf(value)
  if (typeof left !== 'number') return undefined
  return typeof runningSince === 'number' ? { left, runningSince } : { left }
}

/** Only the game's own rules can play a round again to check it. Another reducer's state is taken as it was left. */
function readState(saved: Fields, { reducer }: Settings): HangmanState {
  if (!reducer) return restoreState(saved)
  assertState(saved)
  return saved
}

/** The standing in a save, if there is one and it is this lesson's. It throws for a damaged one. */
export function readStanding({ seed, $game, ...state }: Fields, options: Settings): Standing | undefined {
  const { gameId, restarts = 0, pass = 0, earlier = [], clock } = fieldsOf($game)
  if (state.version === undefined || gameId !== (options.gameId ?? undefined)) return undefined
  if (!isCount(restarts) || !isCount(pass)) return undefined
  if (!Array.isArray(earlier) || !earlier.every(isResult)) return undefined
  return {
    ...newStanding(restarts),
    state: readState(state, options),
    savedSeed: typeof seed === 'string' || typeof seed === 'number' ? seed : undefined,
    pass,
    earlier,
    clock: readClock(clock),
  }
}

/** The fields to save for a standing. */
export function writeStanding(standing: Standing, options: Settings): Fields {
  const { state, restarts, pass, earlier, clock } = standing
  const $game = {
    gameId: options.gameId ?? undefined,
    restarts: restarts > 0 ? restarts : undefined,
    pass: pass > 0 ? pass : undefined,
    earlier: earlier.length > 0 ? earlier : undefined,
    clock,
  }
  const isNeeded = Object.values($game).some((field) => field !== undefined)
  return { ...state, seed: seedOf(standing, options), ...(isNeeded && { $game }) }
}
