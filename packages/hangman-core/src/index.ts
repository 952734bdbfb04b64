/**
 * The rules of hangman, its word sources and its saved games.
 *
 * @packageDocumentation
 */
export { HangmanError, type Params } from './error.js'
export { hangmanReducer, initialState } from './rules/reducer.js'
export { restoreState } from './rules/restore.js'
export { getView } from './rules/view.js'
export { checkWord } from './rules/word.js'
export { dailyWord } from './sources/daily-word.js'
export { fromList, type ListOptions } from './sources/from-list.js'
export { fromService, type ServiceOptions } from './sources/from-service.js'
export type { Lengths } from './sources/lengths.js'
export type {
  Action,
  Alphabet,
  HangmanKey,
  HangmanSlot,
  HangmanState,
  HangmanView,
  Move,
  Round,
  Seed,
  Word,
  WordInput,
  WordSource,
} from './types.js'
