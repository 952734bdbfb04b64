import { refusal } from '../notices.js'
import type { Entry, Report, Row, Table } from '../table.js'
import type { Column, ColumnRole, ReadOptions } from '../types.js'
import { cellOf, describeColumns, extentOf } from './columns.js'
import { takeHeader } from './header.js'
import { takeHeadings } from './headings.js'
import { joinOverflow } from './overflow.js'
import { assignRoles } from './roles.js'
import { readWordGrid } from './word-grid.js'

const ROLES: ColumnRole[] = ['word', 'hint', 'category']

interface Arrangement {
  entries: Iterable<Entry>
  columns: Column[]
}

/** Works out which rows are entries and which column is which. */
export function arrange(parsed: Table, options: ReadOptions, report: Report): Arrangement {
  const table = parsed.names ? parsed : takeHeader(parsed, options, report)
  if (table.rows.length === 0) throw refusal('empty-list')

  const isChosen = (options.wordColumn ?? options.hintColumn ?? options.categoryColumn) != null
  const hasFields = Boolean(parsed.names?.length || parsed.reserved)
  const grid = isChosen || hasFields ? undefined : readWordGrid(table, report)
  if (grid) return { entries: grid.entries, columns: describeColumns(table, extentOf(table), grid.roleOf) }
  return arrangeByRow(joinOverflow(takeHeadings(table, report)), options, report)
}

function arrangeByRow(table: Table, options: ReadOptions, report: Report): Arrangement {
  const extent = extentOf(table)
  const roles = assignRoles(table, extent, options, report)
  const read = (row: Row, column?: number) => (column === undefined ? undefined : cellOf(row, column, extent))
  const isSectionFree = options.categoryColumn === undefined && roles.category !== undefined
  // One at a time, so that a long list is not held in memory twice.
  function* entries(): Generator<Entry> {
    for (const row of table.rows) {
      const category = read(row, roles.category)?.trim() || (isSectionFree ? row.group : undefined)
      yield { line: row.line, text: row.text, word: read(row, roles.word) ?? '', hint: read(row, roles.hint), category }
    }
  }
  const roleOf = (column: number) => ROLES.find((role) => roles[role] === column)
  return { entries: entries(), columns: describeColumns(table, extent, roleOf) }
}
