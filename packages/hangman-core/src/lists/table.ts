import type { Word } from '../types.js'
import type { ColumnRole, Notice, WordList } from './types.js'

/** How deep JSON and XML may nest. */
export const MAX_DEPTH = 32

/** The most columns that are read. This limits the work for each row. */
export const MAX_COLUMNS = 256

/** How many rows at the top may be titles or the header. */
export const MAX_TITLES = 12

/** The most entries that `skipped` lists. Later ones are only counted. */
const MAX_SKIPPED = 10_000

/** A line of the file, with its number. */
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

/** The parsed form of every format. */
export interface Table {
  rows: Row[]
  /** The column names. Undefined if the rows may start with a header, and empty if they cannot. */
  names?: string[]
  /** The language that the file declares for a column. */
  langOf?: (column: number) => string | undefined
  /** The line of a header that was found among the rows. */
  headerLine?: number
  /** The roles, if the format defines them. */
  roles?: Roles
  /** Metadata columns, such as Anki's GUID. They get a role only through an option. */
  reserved?: number[]
  /** The separator that a text file was split at. */
  separator?: string
  /** The lines of a text file, without markers and comments. `skipLeftOvers` checks that none was lost. */
  lines?: () => Iterable<Source>
}

/** A word and its other fields, before cleaning and validation. */
export interface Entry extends Source, Word {
  /** Its row's cells, if the option `origins` is set. */
  cells?: string[]
}

/** The warnings and skipped entries that the stages collect. */
export interface Report extends Pick<WordList, 'skipped' | 'warnings'> {
  /** How many entries were left out after `skipped` was full. */
  unlisted: number
}

/** Truncates a text, for quoting it or for checking its style. */
export const excerpt = (text: string, length = 200): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text

export function skip(report: Report, { line, text }: Source, reason: Notice): void {
  if (report.skipped.length === MAX_SKIPPED) report.unlisted++
  else report.skipped.push({ ...reason, line, text: excerpt(text.trim()) })
}

/**
 * Returns a function that is true for exact duplicates once there are more than `MAX_SKIPPED` of them.
 * The caller drops those, so a file with millions of duplicates does not fill the memory.
 */
export function floodGate(report: Report): (entry: string) => boolean {
  const seen = new Set<string>()
  let repeats = 0
  return (entry) => {
    if (seen.size < seen.add(entry).size || ++repeats <= MAX_SKIPPED) return false
    report.unlisted++
    return true
  }
}

/** A row's non-empty cells, trimmed and truncated. */
export const filled = ({ cells }: Pick<Row, 'cells'>): string[] =>
  cells.slice(0, MAX_COLUMNS).flatMap((cell) => excerpt(cell.trim()) || [])
