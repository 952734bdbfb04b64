/**
 * Reasons about a game: the best guess, the words that still fit, how hard a word is, and an opponent that cheats.
 *
 * @packageDocumentation
 */
export type { SolverView } from './clues.js'
export { createSolver, type Solver } from './create-solver.js'
export { createEvilReducer } from './evil.js'
