import { HangmanError } from 'hangman-core'
import { readWordList, type Column, type ColumnRole, type Notice } from 'hangman-core/lists'
import type { FileOptions, WordFile } from 'hangman-files'
import { ROLES, type Input } from './input.js'

/** What was found in a source. */
export interface Reading extends WordFile {
  /** Why there are no words. */
  error?: Notice
}

/** The reading of a blank text. */
export const NOTHING: Reading = { words: [], skipped: [], warnings: [], columns: [] }

/** The reading of a list that was refused. Its error is plain data, which a worker can send. */
export function failure(thrown: unknown): Reading {
  // A folder, or a file that was moved since it was picked, cannot be read.
  const { code, params, message } = thrown instanceof HangmanError ? thrown : new HangmanError('unreadable-file', '')
  return { ...NOTHING, error: { code, params, message } }
}

/** A teacher's choices as the reader takes them. */
export const readerOptions = (choices: Partial<Input>): FileOptions => ({
  sheet: choices.sheet || undefined,
  encoding: choices.encoding || undefined,
  separator: choices.separator || undefined,
  wordColumn: choices.columns?.word,
  hintColumn: choices.columns?.hint,
  categoryColumn: choices.columns?.category,
  annotations: choices.annotations,
  // Every repeat gets a row: it is played once the first is mended, removed or in a lesson that is not ticked.
  repeats: true,
  origins: true,
})

/** The same choices, with the columns left to the reader. */
export const withoutColumns = ({ sheet, encoding, separator, annotations }: FileOptions): FileOptions => ({
  sheet,
  encoding,
  separator,
  annotations,
})

function attempt(text: string, options: FileOptions): Reading {
  try {
    return readWordList(text, options)
  } catch (thrown) {
    return failure(thrown)
  }
}

/** Reads a text. If a choice of columns leaves no words, the columns are still given, so that it can be changed. */
export function readText(text: string, options: FileOptions): Reading {
  if (text.trim() === '') return NOTHING
  const reading = attempt(text, options)
  return reading.error ? { ...reading, columns: attempt(text, withoutColumns(options)).columns } : reading
}

/** Which column has each role. Where each column is a category, all of them hold words, and none has that role. */
export function roleColumnsOf(columns: readonly Column[]): Partial<Record<ColumnRole, number>> {
  const found: Partial<Record<ColumnRole, number>> = {}
  for (const role of ROLES) {
    const [only, second] = columns.flatMap((column, position) => (column.role === role ? position : []))
    if (only !== undefined && second === undefined) found[role] = only
  }
  return found
}
