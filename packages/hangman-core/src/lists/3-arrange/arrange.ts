import { doubtUnused } from '../5-doubt/unused.js'
import { refusal } from '../notices.js'
import { type Entry, type Report, type Row, type Table, excerpt } from '../table.js'
import type { Column, ReadOptions } from '../types.js'
import { cellOf, describeColumns, extentOf } from './columns.js'
import { extrasIn } from './extras.js'
import { splitTables } from './header.js'
import { takeHeadings } from './headings.js'
import { ROLES, assignRoles } from './roles.js'
import { joinOverflow, joinTables } from './reshape.js'
import { readWordGrid } from './word-grid.js'

type Arrangement = { table: Table; entries: () => Iterable<Entry>; columns: Column[] }

/** Works out which rows are entries and which column is which. */
export function arrange(parsed: Table, options: ReadOptions, report: Report): Arrangement {
  const table = parsed.names ? parsed : joinTables(splitTables(parsed, options, report))
  if (table.rows.length === 0) throw refusal('empty-list')

  const isChosen = (options.wordColumn ?? options.hintColumn ?? options.categoryColumn) != null
  const hasFields = Boolean(parsed.names?.length || parsed.reserved || table.roles)
  const grid = isChosen || hasFields ? undefined : readWordGrid(table, report)
  if (grid) return { table, entries: () => grid.entries, columns: describeColumns(table, extentOf(table), grid.roleOf) }
  return arrangeByRow(joinOverflow(takeHeadings(table, report), options), options, report)
}

function arrangeByRow(table: Table, options: ReadOptions, report: Report): Arrangement {
  const extent = extentOf(table)
  const assignment = assignRoles(table, extent, options)
  const { roles } = assignment
  const doubt = assignment.doubt ?? (options.hintColumn === undefined ? doubtUnused(assignment, table) : undefined)
  if (doubt) report.warnings.push(doubt)
  const extrasOf = extrasIn(assignment, options)
  const read = (row: Row, column?: number) => (column === undefined ? undefined : cellOf(row, column, extent))
  const isSectionFree = options.categoryColumn === undefined && roles.category !== undefined
  const roleOf = (column: number) => ROLES.find((role) => roles[role] === column)
  const columns = describeColumns(table, extent, roleOf)
  // A generator, so that a long list is not held in memory twice.
  function* entries(): Generator<Entry> {
    for (const row of table.rows) {
      const category = read(row, roles.category)?.trim() || (isSectionFree ? row.group : undefined)
      const cells = options.origins ? columns.map((_, column) => excerpt(read(row, column)?.trim() ?? '')) : undefined
      const word = read(row, roles.word) ?? ''
      yield { line: row.line, text: row.text, cells, word, category, ...extrasOf(row, read(row, roles.hint)) }
    }
  }
  return { table, entries, columns }
}
