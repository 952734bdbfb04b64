import { refusal } from '../notices.js'
import { type Entry, type Report, type Row, type Table, excerpt } from '../table.js'
import type { Column, ColumnRole, ReadOptions } from '../types.js'
import { stackBlocks } from './blocks.js'
import { cellOf, describeColumns, extentOf } from './columns.js'
import { extrasIn } from './extras.js'
import { takeHeader } from './header.js'
import { takeHeadings } from './headings.js'
import { joinOverflow } from './overflow.js'
import { assignRoles } from './roles.js'
import { readWordGrid } from './word-grid.js'

const ROLES: ColumnRole[] = ['word', 'hint', 'category']

interface Arrangement {
  /** The table without its header and headings. */
  table: Table
  entries: () => Iterable<Entry>
  columns: Column[]
}

/** Works out which rows are entries and which column is which. */
export function arrange(parsed: Table, options: ReadOptions, report: Report): Arrangement {
  const table = parsed.names ? parsed : stackBlocks(takeHeader(parsed, options, report))
  if (table.rows.length === 0) throw refusal('empty-list')

  const isChosen = (options.wordColumn ?? options.hintColumn ?? options.categoryColumn) != null
  const hasFields = Boolean(parsed.names?.length || parsed.reserved)
  const grid = isChosen || hasFields ? undefined : readWordGrid(table, report)
  if (grid) return { table, entries: () => grid.entries, columns: describeColumns(table, extentOf(table), grid.roleOf) }
  return arrangeByRow(joinOverflow(takeHeadings(table, report), options), options, report)
}

function arrangeByRow(table: Table, options: ReadOptions, report: Report): Arrangement {
  const extent = extentOf(table)
  const { roles, unused } = assignRoles(table, extent, options, report)
  const extrasOf = extrasIn(unused, options.annotations !== false)
  const read = (row: Row, column?: number) => (column === undefined ? undefined : cellOf(row, column, extent))
  const isSectionFree = options.categoryColumn === undefined && roles.category !== undefined
  const roleOf = (column: number) => ROLES.find((role) => roles[role] === column)
  const columns = describeColumns(table, extent, roleOf)
  // One at a time, so that a long list is not held in memory twice.
  function* entries(): Generator<Entry> {
    for (const row of table.rows) {
      const category = read(row, roles.category)?.trim() || (isSectionFree ? row.group : undefined)
      const { line, text } = row
      const { annotation, clue } = extrasOf(row)
      const cells = options.origins ? columns.map((_, column) => excerpt(read(row, column)?.trim() ?? '')) : undefined
      const word = read(row, roles.word) ?? ''
      yield { line, text, cells, word, hint: read(row, roles.hint), category, annotation, clue }
    }
  }
  return { table, entries, columns }
}
