import type { XmlElement } from '@rgrove/parse-xml'
import type { Archive } from '../archive.js'
import { damaged } from '../notices.js'
import { type Line, type Sheet, createBudget } from '../page.js'
import { attributeOf, childOf, childrenOf } from '../xml.js'
import type { Relations } from './relations.js'
import { MAX_COLUMNS, type SheetRow, shownLines } from './sheet.js'
import { cellReader, unescaped } from './xlsx-cells.js'

/** The sheets of an Excel workbook that are not hidden. */
export async function readXlsx(workbook: XmlElement, related: Relations, archive: Archive): Promise<Sheet[]> {
  const readCell = await cellReader(workbook, related)
  return childrenOf(childOf(workbook, 'sheets')).flatMap((sheet) => {
    const { name = '', state = 'visible' } = sheet.attributes
    const part = related.all.find(({ id }) => id === attributeOf(sheet, 'id'))
    if (state !== 'visible' || part?.type !== 'worksheet') return []
    return { name: unescaped(name), lines: async () => linesOf(await archive.read(part.path), readCell) }
  })
}

/** The row and column of an address such as `AB12`. */
function placeOf(address: string): { row: number; column: number } {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? []
  if (!letters) throw damaged()
  return { row: Number(row), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 }
}

/** A filter marks its rows as hidden too. */
const isHidden = ({ attributes: { hidden = '', ht, width } }: XmlElement) =>
  /^(1|true)$/.test(hidden) || Number(ht ?? width) === 0

function linesOf(sheet: XmlElement, readCell: (cell: XmlElement) => string): Line[] {
  const spend = createBudget()
  const lines: SheetRow[] = []
  let number = 0
  for (const row of childrenOf(childOf(sheet, 'sheetData'), 'row')) {
    // A row or a cell without an address follows the one before it.
    number = Number(row.attributes.r) || number + 1
    const cells: string[] = []
    let column = -1
    for (const cell of childrenOf(row, 'c')) {
      column = cell.attributes.r ? placeOf(cell.attributes.r).column : column + 1
      const text = readCell(cell)
      if (text) cells[column] = text
    }
    spend(cells.length)
    if (cells.length > 0) lines.push({ number, cells, isHidden: isHidden(row) })
  }

  const merges = childrenOf(childOf(sheet, 'mergeCells')).map(({ attributes: { ref = '' } }) => {
    const [start = '', end = start] = ref.split(':')
    const [from, to] = [placeOf(start), placeOf(end)]
    return { top: from.row, bottom: to.row, left: from.column, right: to.column }
  })
  const hidden = Array<boolean>(MAX_COLUMNS)
  for (const { attributes } of childrenOf(childOf(sheet, 'cols')).filter(isHidden).slice(0, MAX_COLUMNS)) {
    hidden.fill(true, Number(attributes.min) - 1, Number(attributes.max))
  }
  return shownLines(lines, merges, (column) => hidden[column] ?? false)
}
