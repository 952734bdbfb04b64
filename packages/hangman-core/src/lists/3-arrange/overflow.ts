import { SAMPLE_SIZE, share, usualCount } from '../evidence.js'
import type { Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isKind, kindOf } from '../vocabulary/recognise.js'

const isPadded = (cell = '') => cell.startsWith(' ')

function lengthOf(cells: string[]): number {
  let length = cells.length
  while (length > 0 && !cells[length - 1]?.trim()) length--
  return length
}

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
