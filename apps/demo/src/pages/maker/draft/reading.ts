import { HangmanError, type Alphabet } from 'hangman-core'
import type { Notice } from 'hangman-core/lists'
import type { FileOptions, WordFile } from 'hangman-files'
import type { Draft } from './draft.js'

/** What was found in a draft's source. */
export interface Reading extends WordFile {
  /** Why there are no words. */
  error?: Notice
  /** The alphabet of a link. */
  alphabet?: Alphabet
}

/** The reading of a blank draft. */
export const NOTHING: Reading = { words: [], skipped: [], warnings: [], columns: [] }

/** The reading of a list that was refused. Its error is plain data, which a worker can send. */
export function failure(thrown: unknown): Reading {
  // A folder, or a file that was moved since it was picked, cannot be read.
  const { code, params, message } = thrown instanceof HangmanError ? thrown : new HangmanError('unreadable-file', '')
  return { ...NOTHING, error: { code, params, message } }
}

/** A teacher's choices as the reader takes them. */
export function readerOptions(
  choices: Pick<Draft, 'sheet' | 'encoding' | 'separator' | 'columns' | 'annotations'>,
): FileOptions {
  const { sheet, encoding, separator, columns, annotations } = choices
  return {
    sheet: sheet || undefined,
    encoding: encoding || undefined,
    separator: separator || undefined,
    wordColumn: columns.word,
    hintColumn: columns.hint,
    categoryColumn: columns.category,
    annotations,
    // Repeats are sorted out once the lessons are chosen: a word may come again in a later one.
    repeats: true,
    origins: true,
  }
}

/** The same choices, with the columns left to the reader. */
export const withoutColumns = ({ sheet, encoding, separator, annotations }: FileOptions): FileOptions => ({
  sheet,
  encoding,
  separator,
  annotations,
})
