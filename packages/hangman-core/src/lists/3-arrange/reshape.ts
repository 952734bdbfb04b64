// Turns tables that were laid out for printing into one table with one column for each field.
import { SAMPLE_SIZE, share, usualCount } from '../evidence.js'
import { MAX_COLUMNS, type Roles, type Row, type Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isKind, kindOf } from '../vocabulary/recognise.js'
import { extentOf, filledColumns, isSameName, lengthOf } from './columns.js'
import { ROLES, assignRoles } from './roles.js'

/** Beyond this many columns, a later table adds only the columns that have a role. */
const MAX_JOINED = 32

/** Merges tables. Columns are matched by name, or else by role. */
export function joinTables(written: Table[]): Table {
  const tables = written.filter(({ rows }) => rows.length > 0).map((table) => stackBlocks(closeGaps(table)))
  const [first = { rows: [] }] = tables
  const areAlike = tables.every(({ names }) => String(names) === String(first.names))
  if (areAlike) return { ...first, rows: tables.flatMap(({ rows }) => rows) }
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
      const isKept = role !== undefined || names.length < Math.max(width, MAX_JOINED)
      if (named < 0 && isKept) places[column] = isFree ? shared : names.push(table.names?.[column] ?? '') - 1
      if (role && !Object.values(roles).includes(places[column] ?? 0)) roles[role] ??= places[column]
    })
    const sources = names.slice(0, Math.max(...places) + 1).map((_, place) => places.indexOf(place))
    return table.rows.map((row) => ({ ...row, cells: sources.map((column) => row.cells[column] ?? '') }))
  })
  return { ...first, rows, names: names.slice(0, MAX_COLUMNS), roles }
}

/** Removes empty cells if all rows have as many values but in different columns, as when tabs align them. */
function closeGaps(table: Table): Table {
  const { rows, names, separator } = table
  const sample = [names ?? [], ...rows.slice(0, SAMPLE_SIZE).map(({ cells }) => cells)]
  const shapes = sample.map(filledColumns).filter((columns) => columns.length > 1)
  const fromStart = shapes.filter(([column]) => column === 0)
  const areAsMany = fromStart.every(({ length }) => length === fromStart[0]?.length)
  const hasGaps = new Set(fromStart.map(String)).size > 1 && fromStart.length > shapes.length * 0.7
  if ((separator !== '\t' && !names) || !areAsMany || !hasGaps) return table
  const close = (cells: string[]) => cells.filter((cell, column) => column === 0 || cell.trim())
  return { ...table, names: names && close(names), rows: rows.map((row) => ({ ...row, cells: close(row.cells) })) }
}

/** Stacks blocks of columns that were placed side by side to fill a page. */
function stackBlocks(table: Table): Table {
  const blocks = table.separator ? findBlocks(table, extentOf(table).width) : undefined
  if (!blocks) return table

  const pick = (cells: string[], block: number[]) => block.map((column) => cells[column] ?? '')
  const rows = blocks.flatMap((block) =>
    table.rows.flatMap((row): Row[] => {
      const cells = pick(row.cells, block)
      return cells.some((cell) => cell.trim()) ? [{ ...row, cells, text: cells.join(table.separator) }] : []
    }),
  )
  return { ...table, rows, names: table.names && pick(table.names, blocks[0] ?? []) }
}

/** Finds blocks of equal width that repeat a header or a numbering, or have an empty column between them. */
function findBlocks({ rows, names }: Table, width: number): number[][] | undefined {
  const sample = rows.slice(0, SAMPLE_SIZE)
  const cellsOf = (column: number) => sample.flatMap(({ cells }) => cells[column]?.trim() || [])
  const isUsed = (column: number) => Boolean(names?.[column]?.trim()) || rows.some(({ cells }) => cells[column]?.trim())
  const used = Array.from({ length: width }, (_, column) => column).filter(isUsed)
  const counts = (column: number) => {
    const numbers = cellsOf(column).map((cell) => Number(/^(\d+)[.)]?$/.exec(cell)?.[1]))
    return share(numbers.slice(1), (number, at) => number > (numbers[at] ?? Infinity)) > 0.9
  }

  for (let size = 1; size <= used.length / 2; size++) {
    if (used.length % size !== 0) continue
    const blocks = Array.from({ length: used.length / size }, (_, at) => used.slice(at * size, (at + 1) * size))
    const [first = []] = blocks
    const repeatsHeader = (block: number[]) =>
      block.every((column, at) => isSameName(names?.[column] ?? '', names?.[first[at] ?? 0] ?? ''))
    const isSetApart = ([start = 0]: number[]) => !used.includes(start - 1)
    const isWhole = (block: number[]) => block.every((column, at) => column - at === block[0])
    const areNumbered = () => blocks.every(([start = 0]) => counts(start))
    const areSpaced = blocks.every(isSetApart) && blocks.every(isWhole)
    if (names ? blocks.every(repeatsHeader) : size > 1 && (areSpaced || areNumbered())) return blocks
  }
  return undefined
}

const isPadded = (cell = '') => cell.startsWith(' ')

/** Rejoins a hint that was split at its own commas because it had no quotes. */
export function joinOverflow(table: Table, { wordColumn }: ReadOptions): Table {
  const { rows, names, separator } = table
  if (separator !== ',' && separator !== ';') return table

  const sample = rows.slice(0, SAMPLE_SIZE).filter((row) => lengthOf(row.cells) > 1)
  // If the first comma has no space after it, a later comma with a space is part of a sentence.
  const isTight = share(sample, (row) => isPadded(row.cells[1])) < 0.5
  const width = names ? lengthOf(names) : Math.max(2, usualCount(sample.map((row) => lengthOf(row.cells))))
  const hint = names?.findIndex((name) => isKind(kindOf(name), 'hint', 'meaning')) ?? -1
  const target = hint < 0 ? width - 1 : hint
  // Never join the column that the caller chose for the words.
  if (typeof wordColumn === 'number' && wordColumn > (isTight && !names ? 1 : target)) return table

  for (const row of rows) {
    const { cells } = row
    if (cells.length <= (names ? width : 2)) continue
    const length = lengthOf(cells)
    if (isTight && !names) row.cells = joinPadded(cells, separator)
    else if (length > width && (hint >= 0 || isPadded(cells[target + 1]))) {
      const end = target + 1 + length - width
      row.cells = [...cells.slice(0, target), cells.slice(target, end).join(separator), ...cells.slice(end)]
    }
  }
  return table
}

function joinPadded([word = '', hint = '', ...rest]: string[], separator: string): string[] {
  const joined = [word, hint]
  for (const cell of rest) joined.push(isPadded(cell) && cell.trim() ? joined.pop() + separator + cell : cell)
  return joined
}
