import { LIMITS, MEGABYTE, tooLarge } from './notices.js'

/** A row of a table, or a paragraph. */
export interface Line {
  /** The number of a sheet's row, or of a document's line, from 1. */
  number: number
  /** Their text. A column with nothing in it may be a hole. */
  cells: string[]
  /** Whether it is in a heading's style, or is merged across its table. */
  isHeading?: boolean
  /** How deep it is in a numbered or bulleted list, from 1. */
  level?: number
  /** The first of its cells that a sheet hides. */
  hidden?: string
}

/** A sheet of a workbook, which is parsed only when it is needed. */
export interface Sheet {
  name: string
  lines: () => Promise<Line[]>
}

/** Whether a cell has anything in it. */
export const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim())

/**
 * Counts the characters that a file's cells come to, and throws once they are more than a list may have. A few bytes
 * can repeat a long text, or a row, a million times.
 */
export function createBudget(): (characters: number) => void {
  let left = LIMITS.file * MEGABYTE
  return (characters) => {
    left -= characters
    if (left < 0) throw tooLarge('file')
  }
}
