// A save is a `HangmanState` with two extra fields, `seed` and `$game`, so `restoreState` can read it too. The dollar
// sign avoids a clash with the fields of a custom reducer.
import { fieldsOf, isCount, type Fields } from '../fields.js'
import { assertState, isMove, restoreState } from '../rules/restore.js'
import type { HangmanState } from '../types.js'
import { findEntry, type Entry } from './entries.js'
import { isLesson, isRoundOver, newGame, seedOf, type Clock, type GameState } from './game-state.js'
import { idOf, type Settings } from './options.js'
import type { GameSave, Result } from './types.js'
import { markFinished } from './update-game.js'

const isEntry = (value: unknown): value is Entry => typeof fieldsOf(fieldsOf(value).word).word === 'string'

function isResult(value: unknown): value is Result {
  const { status, wrong, moves, pass } = fieldsOf(value)
  if (!isEntry(value) || (status !== 'won' && status !== 'lost')) return false
  return isCount(wrong) && isCount(pass) && Array.isArray(moves) && moves.every(isMove)
}

function readClock(value: unknown): Clock | undefined {
  const { left, runningSince } = fieldsOf(value)
  if (typeof left !== 'number') return undefined
  return typeof runningSince === 'number' ? { left, runningSince } : { left }
}

/**
 * With the default reducer, the round is validated by replaying it. With a custom reducer, only its shape is checked.
 */
function readState(saved: Fields, { reducer }: Settings): HangmanState | undefined {
  try {
    if (!reducer) return restoreState(saved)
    assertState(saved)
    return saved
  } catch {
    return undefined
  }
}

/**
 * Derives `round` and the used entries for saves that lack them: those of endless games, and older saves of lessons.
 */
function withDerivedProgress(game: GameState, options: Settings): GameState {
  const { state, pass, earlier } = game
  const inPass = earlier.filter((result) => result.pass === pass)
  const entry = state.round ? { word: state.round.secret } : undefined
  return {
    ...game,
    round: pass > 0 ? inPass.length + 1 : Math.max(1, state.wins + state.losses + (isRoundOver(game) ? 0 : 1)),
    usedEntries: inPass.map(({ word }) => ({ word })),
    entry,
    isGiven: entry && !findEntry(entry, options),
  }
}

/** The id of the lesson that a save belongs to. */
export const idInSave = (save: Fields): string | undefined => idOf(fieldsOf(save.$game).gameId)

/** The game in a save, or `undefined` if the save is missing, damaged, newer or another lesson's. */
export function fromSave(save: unknown, options: Settings): GameState | undefined {
  const { seed, $game, ...rest } = fieldsOf(save)
  const { restarts = 0, replacements = 0, pass = 0, earlier = [], usedEntries = [], ...latest } = fieldsOf($game)
  const state = idInSave({ $game }) === idOf(options.gameId) && readState(rest, options)
  if (!state || !isCount(restarts) || !isCount(replacements) || !isCount(pass)) return undefined
  if (!Array.isArray(earlier) || !earlier.every(isResult)) return undefined
  if (!Array.isArray(usedEntries) || !usedEntries.every(isEntry)) return undefined

  const game: GameState = {
    ...newGame(Math.random()),
    state,
    savedSeed: typeof seed === 'string' || typeof seed === 'number' ? seed : undefined,
    restarts,
    replacements,
    pass,
    // Copy the array: it is a cache key for the results, and two games may restore the same save.
    earlier: [...earlier],
    usedEntries,
    entry: isEntry(latest.entry) ? latest.entry : undefined,
    isGiven: latest.isGiven === true,
    clock: readClock(latest.clock),
    hasFinished: latest.hasFinished === true,
  }
  const { round } = latest
  return isCount(round) && round > 0 ? { ...game, round } : markFinished(withDerivedProgress(game, options), options)
}

/** Converts a game to a save. Fields that have their initial value are left out. */
export function toSave(game: GameState, options: Settings): GameSave {
  const { state, savedSeed, randomSeed, round, entry, isGiven, ...rest } = game
  const recorded = Object.entries<unknown>({ ...rest, ...(isLesson(game, options) && { round, entry, isGiven }) })
  const fields = recorded.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
  if (options.gameId != null) fields.unshift(['gameId', options.gameId])
  return { ...state, seed: seedOf(game, options), ...(fields.length > 0 && { $game: Object.fromEntries(fields) }) }
}
