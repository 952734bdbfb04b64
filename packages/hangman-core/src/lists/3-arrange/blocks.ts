import { SAMPLE_SIZE, share } from '../evidence.js'
import type { Row, Table } from '../table.js'
import { extentOf, isSameName } from './columns.js'

/** Puts blocks that stand side by side, to fill a page, one under the other. */
export function stackBlocks(table: Table): Table {
  const { width } = extentOf(table)
  const blocks = width > 1 && table.separator ? findBlocks(table, width) : undefined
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
