/**
 * Reads word lists from text, CSV, Quizlet and Anki exports, JSON and KVTML.
 *
 * @packageDocumentation
 */
export { readWordList } from './read-word-list.js'
export type {
  Column,
  ColumnChoice,
  ColumnRole,
  Notice,
  NoticeCode,
  Origin,
  ReadErrorCode,
  ReadOptions,
  SkippedEntry,
  WordList,
} from './types.js'
