/**
 * The rules of hangman, `createGame`, word sources and saving.
 *
 * @packageDocumentation
 */
export { HangmanError, type ErrorCode, type Params } from './error.js'
export { createGame } from './game/create-game.js'
export type { Game, GameActions, GameOptions, GameSave, GameSnapshot, Result } from './game/types.js'
export { hangmanReducer, initialState } from './rules/reducer.js'
export { restoreState } from './rules/restore.js'
export { scoreTurn, WORD_BONUS } from './rules/turns.js'
export { getView } from './rules/view.js'
export { checkWord, normalizeWord, toWord } from './rules/word.js'
export { createSave, type Save, type SaveOptions, type SaveStorage } from './save.js'
export { dailyWord } from './sources/daily-word.js'
export { fromList, type ListOptions } from './sources/from-list.js'
export { fromService, type ServiceOptions } from './sources/from-service.js'
export type { Lengths } from './sources/lengths.js'
export type {
  Action,
  Alphabet,
  Clue,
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
