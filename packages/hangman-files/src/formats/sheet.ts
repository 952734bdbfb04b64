import { type Line, createBudget, isFilled } from '../page.js'

/** Cells that were merged into one. Rows count from 1 and columns from 0, and both ends are inside. */
export interface Merge {
  top: number
  bottom: number
  left: number
  right: number
}

/** A row as the file has it. */
export interface SheetRow extends Line {
  isHidden: boolean
}

/** The most columns that a sheet can have. */
export const MAX_COLUMNS = 16_384

/** The rows as they are on the screen. Hidden cells are left empty, so that the others keep their places. */
export function shownLines(rows: SheetRow[], merges: Merge[], isHiddenColumn: (column: number) => boolean): Line[] {
  return applyMerges(rows, merges).map(({ isHidden, cells, ...line }) => ({
    ...line,
    cells: cells.map((cell, column) => (isHidden || isHiddenColumn(column) ? '' : cell)),
    hidden: cells.find((cell, column) => isFilled(cell) && (isHidden || isHiddenColumn(column))),
  }))
}

/** A cell merged down belongs to each of its rows, as a category does. One merged across an empty row heads those below. */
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
  // A list whose every word is in a wide cell has no headings.
  const isAllWide = lines.filter(({ isHeading }) => isHeading).length > lines.length / 2
  return isAllWide ? lines.map((line) => ({ ...line, isHeading: false })) : lines
}
