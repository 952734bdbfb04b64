import { holdsNotes, mediumOf } from '../3-arrange/extras.js'
import { type Assignment, type Profile, isAddress, isEmoji } from '../3-arrange/profile.js'
import { share } from '../evidence.js'
import { notice } from '../notices.js'
import { type Report, type Table, skip } from '../table.js'
import type { Notice } from '../types.js'
import { isKind, strictKindOf } from '../vocabulary/recognise.js'

const sizeOf = (column?: Profile) => column?.cells.join('').length ?? 0

/** Whole numbers out of order are counts or scores. A lesson on numbers or dates lists them in order. */
const areCounts = (cells: string[]) =>
  cells.every((cell) => /^\d+$/.test(cell)) && share(cells, (cell, at) => Number(cell) <= Number(cells[at - 1])) > 0.25

/** Returns a warning that quotes an unused cell, if its column may have been meant for the game. */
export function doubtUnused({ words, hints, unused }: Assignment, { roles }: Table): Notice | undefined {
  const lostPictures = [hints, ...unused].flatMap((column) => {
    if (!column || (column !== hints && !column.hasEmoji)) return []
    const isLost = (cell: string, row: number) =>
      isAddress(cell) ? !mediumOf(cell, column) : column !== hints && isEmoji(cell) && hints?.inRows[row]
    return column.inRows.filter(isLost)
  })
  // A header such as "example" or "level" says that its column is not for the game.
  const lostColumn = unused.find((column) => {
    const { name, kind, index, cells, isText, isMark } = column
    if (cells.length === 0 || isKind(kind, 'other', 'category') || holdsNotes(column) || column.hasEmoji) return false
    if (cells[0] === words?.cells[0] || cells[0] === hints?.cells[0]) return false
    const hasWords = isText || cells.some((cell) => /^\p{L}{3,}( |$)/u.test(cell))
    if (!hints) return hasWords || (index > (words?.index ?? 0) && !cells.some(isAddress) && !areCounts(cells))
    const standsOut = (!kind && index < (words?.index ?? 0)) || sizeOf(column) > sizeOf(words) + sizeOf(hints)
    return isText && !isMark && (!name || (!roles && standsOut))
  })
  const sample = lostPictures[0] ?? lostColumn?.cells[0]
  return sample === undefined ? undefined : notice('unused-text', { sample })
}

const piecesOf = (text = ''): string[] => text.match(/\p{L}+/gu) ?? []
const lettersOf = (text: string) => text.replace(/\P{L}+/gu, '')

/**
 * Adds to `skipped` each line whose text ended up in no cell, such as a section without words.
 * It compares the input lines with the result, so it also catches text that an earlier stage lost.
 */
export function skipLeftOvers({ lines, rows, names = [], separator }: Table, report: Report): void {
  // Once `skipped` is full, there is no record of which lines were already counted.
  if (!lines || report.unlisted > 0) return
  const skippedLines = new Set(report.skipped.map(({ line }) => line))
  const cellsAt = new Map(rows.map(({ line, cells }) => [line, cells]))

  const around = new Set([separator, ...names, ...new Set(rows.map(({ group }) => group))].flatMap(piecesOf))
  let pieces: Set<string> | undefined
  const inCells = () => (pieces ??= new Set(rows.flatMap(({ cells }) => piecesOf(cells.join(' ')))))
  const isLost = (piece: string) => !around.has(piece) && !inCells().has(piece) && !strictKindOf(piece)

  for (const source of lines()) {
    // Fast path: most lines equal their own cells, so the whole table need not be searched.
    const cells = cellsAt.get(source.line) ?? []
    const isAllIn = source.text === cells.join(separator) || lettersOf(source.text) === lettersOf(cells.join(''))
    if (isAllIn || skippedLines.has(source.line)) continue
    if (piecesOf(source.text).some(isLost)) skip(report, source, notice('not-an-entry'))
  }
}
