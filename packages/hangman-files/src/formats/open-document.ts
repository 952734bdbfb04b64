import type { XmlElement } from '@rgrove/parse-xml'
import { type Line, type Sheet, createBudget } from '../page.js'
import { attributeOf, childOf, childrenOf, nameOf, textOf, within } from '../xml.js'
import { type Block, type Cell, linesOfDocument } from './document.js'
import { type Merge, applyMerges } from './merged.js'

/** Comments, footnotes, deleted text, reading aids, and what a program makes from the headings. */
const UNSEEN = ['annotation', 'note', 'tracked-changes', 'ruby-text', 'table-of-content', 'number']
const COVERED = 'covered-table-cell'

const countOf = (element: XmlElement, name: string) => Math.max(1, Number(attributeOf(element, name)) || 1)
const stylesIn = (content: XmlElement) =>
  new Map(childrenOf(childOf(content, 'automatic-styles')).map((style) => [attributeOf(style, 'name'), style]))

function paragraphText(paragraph: XmlElement): string {
  return textOf(paragraph, (inner) => {
    const name = nameOf(inner)
    if (name === 's') return ' '.repeat(Math.min(countOf(inner, 'c'), 20))
    if (name === 'tab') return '\t'
    if (name === 'line-break') return '\n'
    return UNSEEN.includes(name) || inner.name.startsWith('draw:') ? '' : undefined
  })
}

/** The sheets of an OpenDocument spreadsheet that are not hidden. */
export function readOds(content: XmlElement): Sheet[] {
  const styles = stylesIn(content)
  const isShown = (table: XmlElement) =>
    attributeOf(childOf(styles.get(attributeOf(table, 'style-name')), 'table-properties'), 'display') !== 'false'
  return childrenOf(childOf(content, 'body', 'spreadsheet'), 'table')
    .filter(isShown)
    .map((table) => ({ name: attributeOf(table, 'name') ?? '', lines: async () => linesOfSheet(table) }))
}

/** Equal rows and cells are stored once with their count, the million empty ones at the end too. */
function linesOfSheet(table: XmlElement): Line[] {
  const spend = createBudget()
  const lines: Line[] = []
  const merges: Merge[] = []
  let top = 1
  for (const row of within(table, 'table-row')) {
    const cells: string[] = []
    let left = 0
    for (const cell of childrenOf(row)) {
      const text = nameOf(cell) === COVERED ? '' : childrenOf(cell, 'p').map(paragraphText).join('\n')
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
      for (let at = 0; at < count; at++) lines.push({ number: top + at, cells })
    }
    top += count
  }
  return applyMerges(lines, merges)
}

/** The lines of an OpenDocument text's body. */
export function readOdt(content: XmlElement): Line[] {
  const styles = stylesIn(content)

  function isHeading(paragraph: XmlElement): boolean {
    const style = attributeOf(paragraph, 'style-name')
    const named = attributeOf(styles.get(style), 'parent-style-name') ?? style
    return nameOf(paragraph) === 'h' || /^(Title|Subtitle|Heading_20_\d)$/.test(named ?? '')
  }

  function cellsOf(row: XmlElement): Cell[] {
    let covered = 0
    return childrenOf(row).flatMap((cell): Cell[] => {
      // A covered cell is under the wide one before it, or else under a tall one above it.
      if (nameOf(cell) === COVERED) return covered-- > 0 ? [] : [{ blocks: [], width: 1, isContinued: true }]
      if (nameOf(cell) !== 'table-cell') return []
      const width = countOf(cell, 'number-columns-spanned')
      covered = width - 1
      return [{ blocks: blocksIn(cell), width, isContinued: false }]
    })
  }

  function blocksIn(parent: XmlElement | undefined, level = 0): Block[] {
    return within(parent, 'p', 'h', 'list', 'table', ...UNSEEN).flatMap((block): Block[] => {
      const name = nameOf(block)
      if (UNSEEN.includes(name)) return []
      if (name === 'list') return blocksIn(block, level + 1)
      if (name === 'table') return [within(block, 'table-row').map(cellsOf)]
      // The blocks inside a paragraph are those of its text boxes.
      return [{ text: paragraphText(block), isHeading: isHeading(block), level }, ...blocksIn(block)]
    })
  }

  return linesOfDocument(blocksIn(childOf(content, 'body', 'text')))
}
