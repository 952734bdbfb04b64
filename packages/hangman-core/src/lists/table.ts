import type { ColumnRole, Notice, WordList } from './types.js'

/** How deep JSON and XML may nest. */
export const MAX_DEPTH = 32

/** How many columns are told apart. It keeps the work for each row bounded. */
export const MAX_COLUMNS = 256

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
  /** The line of a header that was found among the rows. */
  headerLine?: number
  /** The roles, where the format settles them. */
  roles?: Roles
  /** Columns of bookkeeping, which get a role only when asked for. */
  reserved?: number[]
  /** What the cells of a text file were split at. */
  separator?: string
}

/** A word with its hint and category, not yet tidied or checked. */
export interface Entry extends Source {
  word: string
  hint?: string
  category?: string
}

/** What the stages have to tell the owner of the list. */
export type Report = Pick<WordList, 'skipped' | 'warnings'>

/** The start of a text: enough to recognise it or to judge its style, however long it is. */
export const excerpt = (text: string, length = 200): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text

/** Records an entry that is left out. There may be millions, so each shares all it can with the one before. */
export function skip({ skipped }: Report, { line, text: written }: Source, reason: Notice): void {
  const text = excerpt(written.trim())
  const last = skipped.at(-1)
  const alike = last?.message === reason.message ? last : undefined
  const { code, params, message } = alike ?? reason
  skipped.push(alike?.line === line && alike.text === text ? alike : { code, params, message, line, text })
}

/** The first cells of a row that hold something, trimmed and cut short. */
export const filled = (row: Row): string[] =>
  row.cells
    .slice(0, MAX_COLUMNS)
    .map((cell) => excerpt(cell.trim()))
    .filter(Boolean)
