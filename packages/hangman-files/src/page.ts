import { LIMITS, MEGABYTE, tooLarge } from './notices.js'

/** A row of a table, or a paragraph. */
export interface Line {
  /** The number of a sheet's row, or of a document's line, from 1. */
  number: number
  /** The text of each cell. The array may have holes for empty columns. */
  cells: string[]
  /** Whether it is in a heading's style, or is merged across its table. */
  isHeading?: boolean
  /** Its nesting level in a numbered or bulleted list, from 1. */
  level?: number
  /** The text of the first hidden cell, for the warning. */
  hidden?: string
}

/** A sheet of a workbook, which is parsed only when it is needed. */
export interface Sheet {
  name: string
  lines: () => Promise<Line[]>
}

export const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim())

/**
 * Returns a function that counts characters, and throws once the total is over the size limit.
 * A small file can repeat a long text, or a row, a million times.
 */
export function createBudget(): (characters: number) => void {
  let left = LIMITS.file * MEGABYTE
  return (characters) => {
    left -= characters
    if (left < 0) throw tooLarge('file')
  }
}
