import { markdownTable } from '../../scripts/markdown-table.js'
import type { Game } from './games.js'
import type { Run, Times, Trial } from './trial.js'

/** Lengths from this one up share a row. */
const LONG = 12

/** A whole number with its thousands marked. */
export const count = (value: number): string => value.toLocaleString('en')
const ms = (value: number) => `${value.toFixed(value < 1 ? 3 : value < 100 ? 1 : 0)} ms`
const wins = (games: Game[]) => `${((100 * games.filter(({ won }) => won).length) / games.length).toFixed(2)}%`
const misses = (games: Game[]) => (games.reduce((sum, game) => sum + game.misses, 0) / games.length).toFixed(2)
const table = (head: string[], rows: string[][]) => markdownTable([head, ...rows])

/** One row for each player. */
export const strengthTable = (runs: Record<string, Run>): string =>
  table(
    ['Player', 'Wins', 'Mean misses', 'Mean time per guess'],
    Object.entries(runs).map(([name, { games, everyCall }]) => [name, wins(games), misses(games), ms(everyCall.mean)]),
  )

/** The wins of each player, for each length of word. */
export function lengthTable(runs: Record<string, Run>): string {
  const rowOf = ({ length }: Game) => Math.min(length, LONG)
  const players = Object.values(runs).map(({ games }) => games)
  const lengths = [...new Set(players[0]!.map(rowOf))].sort((a, b) => a - b)
  const rows = lengths.map((length) => {
    const played = players.map((games) => games.filter((game) => rowOf(game) === length))
    return [length < LONG ? `${length}` : `${LONG} or more`, count(played[0]!.length), ...played.map(wins)]
  })
  return table(['Letters', 'Words', ...Object.keys(runs)], rows)
}

const COSTS: Record<string, (trial: Trial) => string> = {
  Games: ({ games }) => count(games.length),
  Wins: ({ games }) => wins(games),
  '`createSolver`': ({ createMs }) => ms(createMs),
  '`bestGuess`, every call, mean': ({ everyCall }) => ms(everyCall.mean),
  '`bestGuess`, every call, p99': ({ everyCall }) => ms(everyCall.p99),
  '`bestGuess`, uncached, mean': ({ firstCalls }) => ms(firstCalls.mean),
  '`bestGuess`, uncached, p99': ({ firstCalls }) => ms(firstCalls.p99),
  '`bestGuess`, uncached opening, mean': ({ openings }) => ms(openings.mean),
  '`bestGuess`, worst': ({ everyCall }) => ms(everyCall.worst),
  'Memory held after the games': ({ memory }) => `${Math.max(0, memory).toFixed(1)} MB`,
}

/** One column for each solver. */
export const costTable = (trials: Record<string, Trial>): string =>
  table(
    ['Solver', ...Object.keys(trials)],
    Object.entries(COSTS).map(([name, cell]) => [name, ...Object.values(trials).map(cell)]),
  )

/** One row for each kind of call. */
export const timeTable = (calls: Record<string, Times>): string =>
  table(
    ['Call', 'Mean', 'p99', 'Worst'],
    Object.entries(calls).map(([name, { mean, p99, worst }]) => [name, ms(mean), ms(p99), ms(worst)]),
  )
