import { refusal } from '../notices.js'
import { type Entry, MAX_COLUMNS, type Report, type Row, type Table, excerpt } from '../table.js'
import type { Column, ColumnRole, ReadOptions } from '../types.js'
import { takeHeader } from './header.js'
import { takeHeadings } from './headings.js'
import { joinOverflow } from './overflow.js'
import { assignRoles } from './roles.js'
import { readWordGrid } from './word-grid.js'

const ROLES: ColumnRole[] = ['word', 'hint', 'category']

/** Works out which rows are entries and which column is which. */
export function arrange(parsed: Table, options: ReadOptions, report: Report): { entries: Entry[]; columns: Column[] } {
  const headed = parsed.names ? parsed : takeHeader(parsed, options, report)
  if (headed.rows.length === 0) throw refusal('empty-list')

  const isChosen = (options.wordColumn ?? options.hintColumn ?? options.categoryColumn) != null
  const grid = isChosen || parsed.names ? undefined : readWordGrid(headed, report)
  if (grid) return { entries: grid.entries, columns: describe(grid.table, widthOf(grid.table), grid.roleOf) }

  const table = joinOverflow(takeHeadings(headed, report))
  const width = widthOf(table)
  const groupColumn = table.rows.some((row) => row.group) ? width : undefined
  const roles = assignRoles(table, { width, groupColumn }, options, report)
  const cell = (row: Row, column?: number) =>
    column === undefined ? undefined : column === groupColumn ? row.group : row.cells[column]
  const fallback = options.categoryColumn === undefined ? groupColumn : undefined
  const entries = table.rows.map((row) => ({
    line: row.line,
    text: row.text,
    word: cell(row, roles.word) ?? '',
    hint: cell(row, roles.hint),
    category: cell(row, roles.category)?.trim() || cell(row, fallback),
  }))
  const roleOf = (column: number) => ROLES.find((role) => roles[role] === column)
  return { entries, columns: describe(table, groupColumn === undefined ? width : width + 1, roleOf, cell) }
}

/** The number of columns, without the empty ones that a spreadsheet adds at the end. */
function widthOf({ rows, names = [], roles }: Table): number {
  let width = 1
  for (const cells of [roles ? [] : names, ...rows.map((row) => row.cells)]) {
    for (let column = Math.min(cells.length, MAX_COLUMNS); column > width; column--) {
      if (cells[column - 1]?.trim()) width = column
    }
  }
  return width
}

function describe(
  { rows, names = [] }: Table,
  width: number,
  roleOf: (column: number) => ColumnRole | undefined,
  cell = (row: Row, column: number) => row.cells[column],
): Column[] {
  const sample = rows.slice(0, 1000)
  return Array.from({ length: width }, (_, column) => {
    const values = sample.map((row) => excerpt(cell(row, column)?.trim() ?? '')).filter(Boolean)
    const name = excerpt(names[column]?.trim() ?? '')
    const role = roleOf(column)
    return { ...(name && { name }), samples: values.slice(0, 3), ...(role && { role }) }
  })
}
