import type { XmlElement } from '@rgrove/parse-xml'
import { type Line, type Sheet, createBudget } from '../page.js'
import { attributeOf, childOf, childrenOf, nameOf, within } from '../xml.js'
import { type Block, type Cell, linesOfDocument } from './document.js'
import { type Look, UNSEEN, countOf } from './open-document-text.js'
import { MAX_COLUMNS, type Merge, type SheetRow, shownLines } from './sheet.js'

const COVERED = 'covered-table-cell'

const isHidden = (element?: XmlElement) => /^(collapse|filter)$/.test(attributeOf(element, 'visibility') ?? '')

/** The sheets of an OpenDocument spreadsheet that are not hidden. */
export function readOds(content: XmlElement, look: Look): Sheet[] {
  const isShown = (table: XmlElement) =>
    attributeOf(childOf(look.stylesFrom(attributeOf(table, 'style-name'))[0], 'table-properties'), 'display') !==
    'false'
  return childrenOf(childOf(content, 'body', 'spreadsheet'), 'table')
    .filter(isShown)
    .map((table) => ({ name: attributeOf(table, 'name') ?? '', lines: async () => linesOfSheet(table, look) }))
}

/** The file stores identical rows and cells once, with a repeat count. Do not expand the million empty ones at the end. */
function linesOfSheet(table: XmlElement, look: Look): Line[] {
  const columns: XmlElement[] = []
  for (const column of within(table, 'table-column')) {
    const end = Math.min(columns.length + countOf(column, 'number-columns-repeated'), MAX_COLUMNS)
    while (columns.length < end) columns.push(column)
  }
  const spend = createBudget()
  const lines: SheetRow[] = []
  const merges: Merge[] = []
  let top = 1
  for (const row of within(table, 'table-row')) {
    const cells: string[] = []
    let left = 0
    for (const cell of childrenOf(row)) {
      const style = attributeOf(cell, 'style-name') ?? attributeOf(columns[left], 'default-cell-style-name')
      const isBlank = nameOf(cell) === COVERED || cell.attributes['calcext:value-type'] === 'error'
      const paragraphs = isBlank ? [] : childrenOf(cell, 'p')
      const text = paragraphs.map((paragraph) => look.textOf(paragraph, style)).join('\n')
      const count = countOf(cell, 'number-columns-repeated')
      if (text) {
        spend(count * text.length + left - cells.length)
        for (let at = 0; at < count; at++) cells[left + at] = text
        const bottom = top + countOf(cell, 'number-rows-spanned') - 1
        const right = left + countOf(cell, 'number-columns-spanned') - 1
        if (bottom > top || right > left) merges.push({ top, bottom, left, right })
      }
      left += count
    }
    const count = countOf(row, 'number-rows-repeated')
    if (cells.length > 0) {
      spend((count - 1) * cells.join('\t').length)
      for (let at = 0; at < count; at++) lines.push({ number: top + at, cells, isHidden: isHidden(row) })
    }
    top += count
  }
  return shownLines(lines, merges, (column) => isHidden(columns[column]))
}

/** The lines of an OpenDocument text's body. */
export function readOdt(content: XmlElement, look: Look): Line[] {
  function isHeading(paragraph: XmlElement): boolean {
    const style = attributeOf(paragraph, 'style-name')
    const names = [style, attributeOf(look.stylesFrom(style)[0], 'parent-style-name')]
    return nameOf(paragraph) === 'h' || names.some((name) => /^(Title|Subtitle|Heading_20_\d)$/.test(name ?? ''))
  }

  function cellsOf(row: XmlElement): Cell[] {
    let covered = 0
    return childrenOf(row).flatMap((cell): Cell[] => {
      // A covered cell belongs to the wide cell before it, or else to a tall cell above it.
      if (nameOf(cell) === COVERED) return covered-- > 0 ? [] : [{ blocks: [], width: 1, isContinued: true }]
      if (nameOf(cell) !== 'table-cell') return []
      const width = countOf(cell, 'number-columns-spanned')
      covered = width - 1
      return [{ blocks: blocksIn(cell), width, isContinued: false }]
    })
  }

  function blocksIn(parent: XmlElement | undefined, level = 0): Block[] {
    return within(parent, 'p', 'h', 'list', 'table', 'section', ...UNSEEN).flatMap((block): Block[] => {
      const name = nameOf(block)
      if (UNSEEN.includes(name) || attributeOf(block, 'display') === 'none') return []
      if (name === 'section') return blocksIn(block, level)
      if (name === 'list') return blocksIn(block, level + 1)
      if (name === 'table') return [within(block, 'table-row').map(cellsOf)]
      // The blocks inside a paragraph are those of its text boxes.
      return [{ text: look.textOf(block), isHeading: isHeading(block), level }, ...blocksIn(block)]
    })
  }

  return linesOfDocument(blocksIn(childOf(content, 'body', 'text')))
}
