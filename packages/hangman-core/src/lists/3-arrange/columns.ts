import { SAMPLE_SIZE } from '../evidence.js'
import { refusal } from '../notices.js'
import { MAX_COLUMNS, type Row, type Table, excerpt } from '../table.js'
import type { Column, ColumnRole } from '../types.js'

/** How many columns the rows have, and the number of the one more that their sections make. */
export type Extent = { width: number; groupColumn?: number }

/** What each column is used for. */
export type RoleOf = (column: number) => ColumnRole | undefined

/** How many cells a row has, without the empty ones that a spreadsheet adds at the end. */
export const lengthOf = (cells: string[]): number =>
  cells.reduce((length, cell, at) => (cell.trim() ? at + 1 : length), 0)

/** Counts the columns. */
export function extentOf({ rows, names = [] }: Table): Extent {
  const widest = rows.reduce((most, { cells }) => Math.max(most, lengthOf(cells)), Math.max(1, lengthOf(names)))
  const width = Math.min(widest, MAX_COLUMNS)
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
export function describeColumns(table: Table, extent: Extent, roleOf: RoleOf): Column[] {
  const sample = table.rows.slice(0, SAMPLE_SIZE)
  return Array.from({ length: (extent.groupColumn ?? extent.width - 1) + 1 }, (_, column) => {
    const values = sample.map((row) => excerpt(cellOf(row, column, extent)?.trim() ?? '')).filter(Boolean)
    const name = excerpt(table.names?.[column]?.trim() ?? '')
    const role = roleOf(column)
    return { ...(name && { name }), samples: values.slice(0, 3), ...(role && { role }) }
  })
}
