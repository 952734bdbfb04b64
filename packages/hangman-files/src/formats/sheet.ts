import { type Line, createBudget, isFilled } from '../page.js'

/** A range of merged cells, including both ends. Rows count from 1 and columns from 0. */
export interface Merge {
  top: number
  bottom: number
  left: number
  right: number
}

/** A row before merged and hidden cells are handled. */
export interface SheetRow extends Line {
  isHidden: boolean
}

/** The most columns that a sheet can have. */
export const MAX_COLUMNS = 16_384

/** Returns the rows as shown on screen. Hidden cells become empty, so the other cells keep their columns. */
export function shownLines(rows: SheetRow[], merges: Merge[], isHiddenColumn: (column: number) => boolean): Line[] {
  return applyMerges(rows, merges).map(({ isHidden, cells, ...line }) => ({
    ...line,
    cells: cells.map((cell, column) => (isHidden || isHiddenColumn(column) ? '' : cell)),
    hidden: cells.find((cell, column) => isFilled(cell) && (isHidden || isHiddenColumn(column))),
  }))
}

/** Copies a cell that is merged down into each of its rows. A cell merged across an otherwise empty row is a heading. */
function applyMerges(lines: SheetRow[], merges: Merge[]): SheetRow[] {
  const indexes = new Map(lines.map(({ number }, index) => [number, index]))
  const spend = createBudget()
  for (const { top, bottom, left, right } of merges) {
    const first = indexes.get(top) ?? -1
    const line = lines[first]
    const text = line?.cells[left]
    if (!line || !text) continue
    if (right > left && line.cells.filter(isFilled).length === 1) line.isHeading = true
    for (let index = first + 1; (lines[index]?.number ?? Infinity) <= bottom; index++) {
      spend(text.length + left)
      const cells = lines[index]?.cells
      if (cells?.some(isFilled)) cells[left] = text
    }
  }
  // If most rows are merged across, they are words and not headings.
  const isAllWide = lines.filter(({ isHeading }) => isHeading).length > lines.length / 2
  return isAllWide ? lines.map((line) => ({ ...line, isHeading: false })) : lines
}
