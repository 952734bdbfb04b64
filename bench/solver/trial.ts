import { createSolver } from '../../packages/hangman-core/src/solver/index.js'
import type { Dictionary } from './dictionary.js'
import { nameOf, playAll, type Game, type Player } from './games.js'

/** Milliseconds for one call. */
export interface Times {
  mean: number
  p99: number
  worst: number
}

/** How a player did, and how long it thought. */
export interface Run {
  games: Game[]
  everyCall: Times
  /** Only the first call for each view, which no cache can have answered. */
  firstCalls: Times
  /** Those of the first calls that open a round, where the most words fit. */
  openings: Times
}

/** A run of a new solver, with what the solver cost. */
export interface Trial extends Run {
  createMs: number
  /** The megabytes that it holds after the games. */
  memory: number
}

/** The milliseconds that a call takes, and its result. */
export function time<Result>(call: () => Result): [number, Result] {
  const start = performance.now()
  const result = call()
  return [performance.now() - start, result]
}

/** Sums up the durations of many calls. */
export function summarise(durations: readonly number[]): Times {
  const sorted = Float64Array.from(durations).sort()
  return {
    mean: sorted.reduce((sum, duration) => sum + duration, 0) / sorted.length,
    p99: sorted[Math.ceil(sorted.length * 0.99) - 1]!,
    worst: sorted.at(-1)!,
  }
}

/** Plays the secrets, and times each guess. */
export function run(secrets: Dictionary, player: Player): Run {
  const every: number[] = []
  const openings: number[] = []
  const first = new Map<string, number>()
  const games = playAll(secrets, (view) => {
    const [duration, letter] = time(() => player(view))
    const name = nameOf(view)
    every.push(duration)
    if (first.has(name)) return letter
    first.set(name, duration)
    if (!view.moves.length) openings.push(duration)
    return letter
  })
  return {
    games,
    everyCall: summarise(every),
    firstCalls: summarise([...first.values()]),
    openings: summarise(openings),
  }
}

function megabytesInUse(): number {
  if (!gc) throw new Error('Memory cannot be measured. Start Node with --expose-gc.')
  // Array buffers are given back one collection late.
  gc()
  gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/** Makes a solver that knows a dictionary, and has it play the secrets. */
export function trySolver({ words, alphabet }: Dictionary, secrets: Dictionary): Trial {
  const held: Player[] = []
  const [createMs] = time(() => held.push(createSolver(words, alphabet).bestGuess))
  const result = run(secrets, (view) => held[0]!(view))
  // What letting go of the solver frees is its own, and not the benchmark's records.
  const withSolver = megabytesInUse()
  held.pop()
  return { ...result, createMs, memory: withSolver - megabytesInUse() }
}
