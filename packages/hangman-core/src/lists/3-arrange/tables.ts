import { SAMPLE_SIZE } from '../evidence.js'
import { MAX_COLUMNS, type Roles, type Table } from '../table.js'
import { extentOf, isSameName } from './columns.js'
import { joinOverflow } from './overflow.js'
import { ROLES, assignRoles } from './roles.js'

/** Makes one table of several. A column joins the one of the same name, else the one with the same role. */
export function joinTables(tables: Table[]): Table {
  const [first = { rows: [] }] = tables
  if (tables.every(({ names }) => String(names) === String(first.names))) {
    return { ...first, rows: tables.flatMap(({ rows }) => rows) }
  }
  const names: string[] = []
  const roles: Roles = {}
  const rows = tables.flatMap((table) => {
    const { width } = extentOf(joinOverflow(table, {}))
    const own = assignRoles(table, { width }, {}).roles
    const places = Array.from({ length: width }, (_, column) => {
      const name = table.names?.[column]?.trim()
      return name ? names.findIndex((other) => isSameName(other, name)) : -1
    })
    places.forEach((named, column) => {
      const role = ROLES.find((each) => own[each] === column)
      const shared = role && roles[role]
      const isFree = shared !== undefined && !places.includes(shared)
      if (named < 0) places[column] = isFree ? shared : names.push(table.names?.[column] ?? '') - 1
      if (role && !Object.values(roles).includes(places[column] ?? 0)) roles[role] ??= places[column]
    })
    const sources = names.slice(0, MAX_COLUMNS).map((_, place) => places.indexOf(place))
    return table.rows.map((row) => ({ ...row, cells: sources.map((column) => row.cells[column] ?? '') }))
  })
  return { ...first, rows, names: names.slice(0, MAX_COLUMNS), roles }
}

/** Closes the gaps where all rows fill as many cells but not the same ones, as when tabs line columns up by eye. */
export function closeGaps(table: Table): Table {
  const { rows, names, separator } = table
  const isFilled = (cell: string) => cell.trim() !== ''
  const shapes = [names ?? [], ...rows.slice(0, SAMPLE_SIZE).map(({ cells }) => cells)]
    .map((cells) => cells.flatMap((cell, column) => (isFilled(cell) ? column : [])))
    .filter((columns) => columns.length > 1)
  const fromStart = shapes.filter(([column]) => column === 0)
  const areAsMany = fromStart.every(({ length }) => length === fromStart[0]?.length)
  const hasGaps = new Set(fromStart.map(String)).size > 1 && fromStart.length > shapes.length * 0.7
  if ((separator !== '\t' && !names) || !areAsMany || !hasGaps) return table
  const close = (cells: string[]) => cells.filter((cell, column) => column === 0 || isFilled(cell))
  return { ...table, names: names && close(names), rows: rows.map((row) => ({ ...row, cells: close(row.cells) })) }
}
