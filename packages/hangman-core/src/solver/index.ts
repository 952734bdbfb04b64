/**
 * A hangman solver: the best guess, the words that still match, a word's difficulty, and an opponent that cheats.
 *
 * @packageDocumentation
 */
export type { SolverView } from './clues.js'
export { createSolver, type Solver } from './create-solver.js'
export { createEvilReducer } from './evil.js'
