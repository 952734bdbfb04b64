import { SAMPLE_SIZE } from '../evidence.js'
import { refusal } from '../notices.js'
import { MAX_COLUMNS, type Row, type Table, excerpt } from '../table.js'
import type { Column } from '../types.js'

/** The number of columns, and the index of the extra column that holds the section names. */
export type Extent = { width: number; groupColumn?: number }

/** How many cells a row has, without the empty ones that a spreadsheet adds at the end. */
export const lengthOf = (cells: string[]): number =>
  cells.reduce((length, cell, at) => (cell.trim() ? at + 1 : length), 0)

/** The positions of the cells that are not blank. */
export const filledColumns = (cells: string[]): number[] => cells.flatMap((cell, at) => (cell.trim() ? at : []))

export function extentOf({ rows, names = [] }: Table): Extent {
  const widest = rows.reduce((most, { cells }) => Math.max(most, lengthOf(cells)), Math.max(1, lengthOf(names)))
  const width = Math.min(widest, MAX_COLUMNS)
  return { width, groupColumn: rows.some((row) => row.group) ? width : undefined }
}

/** Reads a cell. The extra column at `groupColumn` gives the row's section. */
export const cellOf = (row: Row, column: number, { groupColumn }: Extent): string | undefined =>
  column === groupColumn ? row.group : row.cells[column]

/** Compares column names, ignoring case and padding. */
export const isSameName = (a: string, b: string): boolean =>
  excerpt(a.trim()).normalize().toLowerCase() === excerpt(b.trim()).normalize().toLowerCase()

/** Finds the column for an option such as `wordColumn`. Throws if there is none. */
export function findColumn(choice: string | number, { names = [] }: Table, { width, groupColumn }: Extent): number {
  const index = typeof choice === 'number' ? choice : names.findIndex((name) => isSameName(name, choice))
  if (index < 0 || (index >= width && index !== groupColumn)) throw refusal('unknown-column', { column: choice })
  return index
}

/** Builds the `columns` of the result. */
export function describeColumns(table: Table, extent: Extent, roleOf: (at: number) => Column['role']): Column[] {
  const sample = table.rows.slice(0, SAMPLE_SIZE)
  return Array.from({ length: (extent.groupColumn ?? extent.width - 1) + 1 }, (_, column) => {
    const values = sample.map((row) => excerpt(cellOf(row, column, extent)?.trim() ?? '')).filter(Boolean)
    const name = excerpt(table.names?.[column]?.trim() ?? '')
    const role = roleOf(column)
    return { ...(name && { name }), samples: values.slice(0, 3), ...(role && { role }) }
  })
}
