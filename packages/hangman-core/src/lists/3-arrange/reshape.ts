// Moves cells that were laid out for the eye into one table, with one column for each field.
import { SAMPLE_SIZE, share, usualCount } from '../evidence.js'
import { MAX_COLUMNS, type Roles, type Row, type Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isKind, kindOf } from '../vocabulary/recognise.js'
import { extentOf, isSameName, lengthOf } from './columns.js'
import { ROLES, assignRoles } from './roles.js'

/** Past this many columns, those of a further table are kept only if they have a role. */
const MAX_JOINED = 32

/** Makes one table of several. A column joins the one of the same name, else the one with the same role. */
export function joinTables(written: Table[]): Table {
  const tables = written.map(closeGaps).map(stackBlocks)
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
      const isKept = role !== undefined || names.length < Math.max(width, MAX_JOINED)
      if (named < 0 && isKept) places[column] = isFree ? shared : names.push(table.names?.[column] ?? '') - 1
      if (role && !Object.values(roles).includes(places[column] ?? 0)) roles[role] ??= places[column]
    })
    const sources = names.slice(0, Math.max(...places) + 1).map((_, place) => places.indexOf(place))
    return table.rows.map((row) => ({ ...row, cells: sources.map((column) => row.cells[column] ?? '') }))
  })
  return { ...first, rows, names: names.slice(0, MAX_COLUMNS), roles }
}

/** Closes the gaps where all rows fill as many cells but not the same ones, as when tabs line columns up by eye. */
function closeGaps(table: Table): Table {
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

/** Puts blocks that stand side by side, to fill a page, one under the other. */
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

/** The columns of each block. Blocks are as wide as each other, and repeat a header, a numbering or an empty column. */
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
    if (names) {
      if (blocks.every(repeatsHeader)) return blocks
    } else if (size > 1) {
      if (blocks.every(([start = 0]) => counts(start))) return blocks
      if (blocks.every(isSetApart) && blocks.every(isWhole)) return blocks
    }
  }
  return undefined
}

const isPadded = (cell = '') => cell.startsWith(' ')

/** Puts together a hint that was cut at its own commas, because it was typed without quotes. */
export function joinOverflow(table: Table, { wordColumn }: ReadOptions): Table {
  const { rows, names, separator } = table
  if (separator !== ',' && separator !== ';') return table

  const sample = rows.slice(0, SAMPLE_SIZE).filter((row) => lengthOf(row.cells) > 1)
  // Where the first comma has no space after it, one that has a space belongs to a sentence.
  const isTight = share(sample, (row) => isPadded(row.cells[1])) < 0.5
  const width = names ? lengthOf(names) : Math.max(2, usualCount(sample.map((row) => lengthOf(row.cells))))
  const hint = names?.findIndex((name) => isKind(kindOf(name), 'hint', 'meaning')) ?? -1
  const target = hint < 0 ? width - 1 : hint
  // A column that was chosen for the words is no part of a hint.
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

function joinPadded(cells: string[], separator: string): string[] {
  const joined: string[] = []
  for (const cell of cells) {
    if (joined.length > 1 && isPadded(cell) && cell.trim()) joined[joined.length - 1] += separator + cell
    else joined.push(cell)
  }
  return joined
}
