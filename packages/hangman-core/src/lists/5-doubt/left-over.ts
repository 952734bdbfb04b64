import { hasLetter } from '../evidence.js'
import { notice } from '../notices.js'
import { type Report, type Row, type Table, skip } from '../table.js'
import { strictKindOf } from '../vocabulary/recognise.js'

const piecesOf = (text = ''): string[] => text.match(/\p{L}+/gu) ?? []

/**
 * Lists as skipped each line whose text went nowhere, such as a section without words. It trusts no stage before it,
 * and compares the lines with what became of them.
 */
export function skipLeftOvers({ lines, rows, names = [], separator }: Table, report: Report): void {
  // Past the last entry that is listed, a line may have been counted already.
  if (!lines || report.unlisted > 0) return
  const skippedLines = new Set(report.skipped.map(({ line }) => line))
  const rowAt: (Row | undefined)[] = []
  for (const row of rows) rowAt[row.line] = row

  const around = new Set([separator, ...names, ...new Set(rows.map(({ group }) => group))].flatMap(piecesOf))
  let inCells: Set<string> | undefined
  function isLost(piece: string): boolean {
    if (around.has(piece)) return false
    inCells ??= new Set(rows.flatMap(({ cells }) => piecesOf(cells.join(' '))))
    return !inCells.has(piece) && !strictKindOf(piece)
  }

  for (const source of lines()) {
    if (skippedLines.has(source.line) || isAllIn(source.text, rowAt[source.line]?.cells ?? [])) continue
    if (piecesOf(source.text).some(isLost)) skip(report, source, notice('not-an-entry'))
  }
}

/** Whether a line is these cells, with no letter between them. Most are, which spares taking them apart. */
function isAllIn(text: string, cells: string[]): boolean {
  let end = 0
  for (const cell of cells) {
    const start = text.indexOf(cell, end)
    if (start < 0 || hasLetter(text.slice(end, start))) return false
    end = start + cell.length
  }
  return !hasLetter(text.slice(end))
}
