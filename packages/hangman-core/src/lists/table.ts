import type { Word } from '../types.js'
import type { ColumnRole, Notice, WordList } from './types.js'

/** How deep JSON and XML may nest. */
export const MAX_DEPTH = 32

/** How many columns are told apart. It keeps the work for each row bounded. */
export const MAX_COLUMNS = 256

/** How many rows at the top may be titles or the header. */
export const MAX_TITLES = 12

/** How many of the entries that are left out are listed. The others are only counted. */
export const MAX_SKIPPED = 10_000

/** A place in the file. */
export interface Source {
  line: number
  text: string
}

/** One record of the file. Its cells are not yet trimmed, and equal lines may share them. */
export interface Row extends Source {
  cells: string[]
  /** The section, JSON group or lesson that it is in. */
  group?: string
}

/** The column that each role is read from. */
export type Roles = Partial<Record<ColumnRole, number>>

/** What every format is parsed into. */
export interface Table {
  rows: Row[]
  /** The column names. Left out where the rows may start with a header, and empty where they cannot. */
  names?: string[]
  /** The language that the file declares for a column. */
  langOf?: (column: number) => string | undefined
  /** The line of a header that was found among the rows. */
  headerLine?: number
  /** The roles, where the format settles them. */
  roles?: Roles
  /** Columns of bookkeeping, which get a role only when asked for. */
  reserved?: number[]
  /** What the cells of a text file were split at. */
  separator?: string
  /** The lines of a text file without their markers and comments: all the text that has to go somewhere. */
  lines?: () => Iterable<Source>
}

/** A word with its other fields, not yet tidied or checked. */
export interface Entry extends Source, Word {
  /** What its row has in each column, if that was asked for. */
  cells?: string[]
}

/** What the stages have to tell the owner of the list. */
export interface Report extends Pick<WordList, 'skipped' | 'warnings'> {
  /** How many entries were left out after `skipped` was full. */
  unlisted: number
}

/** The start of a text: enough to recognise it or to judge its style, however long it is. */
export const excerpt = (text: string, length = 200): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text

/** Records an entry that is left out. */
export function skip(report: Report, { line, text }: Source, reason: Notice): void {
  if (report.skipped.length === MAX_SKIPPED) report.unlisted++
  else report.skipped.push({ ...reason, line, text: excerpt(text.trim()) })
}

/** The first cells of a row that hold something, trimmed and cut short. */
export const filled = ({ cells }: Pick<Row, 'cells'>): string[] =>
  cells.slice(0, MAX_COLUMNS).flatMap((cell) => excerpt(cell.trim()) || [])
