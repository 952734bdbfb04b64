import { SAMPLE_SIZE } from '../evidence.js'
import { refusal } from '../notices.js'
import { MAX_COLUMNS, type Row, type Table, excerpt } from '../table.js'
import type { Column, ColumnRole } from '../types.js'

/** How many columns the rows have, and the number of the one more that their sections make. */
export interface Extent {
  width: number
  groupColumn?: number
}

/** Counts the columns, without the empty ones that a spreadsheet adds at the end. */
export function extentOf({ rows, names = [] }: Table): Extent {
  let width = 1
  const widen = (cells: string[]) => {
    for (let count = Math.min(cells.length, MAX_COLUMNS); count > width; count--) {
      if (cells[count - 1]?.trim()) width = count
    }
  }
  widen(names)
  for (const row of rows) widen(row.cells)
  return { width, groupColumn: rows.some((row) => row.group) ? width : undefined }
}

/** What a row has in a column. */
export const cellOf = (row: Row, column: number, { groupColumn }: Extent): string | undefined =>
  column === groupColumn ? row.group : row.cells[column]

/** Whether two column names are the same but for case and padding. */
export const isSameName = (a: string, b: string): boolean =>
  excerpt(a.trim()).normalize().toLowerCase() === excerpt(b.trim()).normalize().toLowerCase()

/** The column that an option asks for. */
export function findColumn(choice: string | number, { names = [] }: Table, { width, groupColumn }: Extent): number {
  const index = typeof choice === 'number' ? choice : names.findIndex((name) => isSameName(name, choice))
  if (index < 0 || (index >= width && index !== groupColumn)) throw refusal('unknown-column', { column: choice })
  return index
}

/** The columns as the caller sees them. */
export function describeColumns(
  table: Table,
  extent: Extent,
  roleOf: (column: number) => ColumnRole | undefined,
): Column[] {
  const sample = table.rows.slice(0, SAMPLE_SIZE)
  return Array.from({ length: (extent.groupColumn ?? extent.width - 1) + 1 }, (_, column) => {
    const values = sample.map((row) => excerpt(cellOf(row, column, extent)?.trim() ?? '')).filter(Boolean)
    const name = excerpt(table.names?.[column]?.trim() ?? '')
    const role = roleOf(column)
    return { ...(name && { name }), samples: values.slice(0, 3), ...(role && { role }) }
  })
}
