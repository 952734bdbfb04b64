import { holdsNotes, mediumOf } from '../3-arrange/extras.js'
import { type Profile, isAddress, isEmoji } from '../3-arrange/profile.js'
import type { Assignment } from '../3-arrange/roles.js'
import { share } from '../evidence.js'
import { notice } from '../notices.js'
import type { Table } from '../table.js'
import type { Notice } from '../types.js'
import { isKind } from '../vocabulary/recognise.js'

const sizeOf = (column?: Profile) => column?.cells.join('').length ?? 0

/** Whole numbers that do not rise are counts or scores, where a lesson on numbers or dates has them in order. */
const areCounts = (cells: string[]) =>
  cells.every((cell) => /^\d+$/.test(cell)) && share(cells, (cell, at) => Number(cell) <= Number(cells[at - 1])) > 0.25

/** The warning that quotes a cell which went to no field, if its column may have been meant for the players. */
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
    if (!hints) return isText || (index > (words?.index ?? 0) && !cells.some(isAddress) && !areCounts(cells))
    return isText && !isMark && (!name || (!roles && sizeOf(column) > sizeOf(words) + sizeOf(hints)))
  })
  const sample = lostPictures[0] ?? lostColumn?.cells[0]
  return sample === undefined ? undefined : notice('unused-text', { sample })
}
