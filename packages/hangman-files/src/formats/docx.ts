import type { XmlElement } from '@rgrove/parse-xml'
import type { Archive } from '../archive.js'
import type { Line } from '../page.js'
import { attributeOf, childOf, childrenOf, nameOf, within } from '../xml.js'
import { type Block, type Cell, type Paragraph, linesOfDocument } from './document.js'
import { type Relation, readRelated } from './relations.js'

const CHARACTERS = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-', sym: ' → ' }),
)

/** Settings, text that was deleted or moved away, reading aids, and the second copy of a text box for older programs. */
const UNSEEN = ['pPr', 'rPr', 'del', 'moveFrom', 'rt', 'Fallback']

const valueOf = (element: XmlElement | undefined, ...path: string[]) => attributeOf(childOf(element, ...path), 'val')
const seen = (element: XmlElement | undefined, ...names: string[]) =>
  within(element, ...names, ...UNSEEN).filter((found) => names.includes(nameOf(found)))

/** The lines of a Word document's body, as it reads with its tracked changes accepted. */
export async function readDocx(document: XmlElement, relations: Relation[], archive: Archive): Promise<Line[]> {
  const definitions = childrenOf(await readRelated(archive, relations, 'styles'), 'style')
  const styles = new Map(definitions.map((style) => [attributeOf(style, 'styleId'), style]))

  function paragraphOf(paragraph: XmlElement): Paragraph {
    const pieces = seen(paragraph, 't', 'txbxContent', ...CHARACTERS.keys())
    const text = pieces.map((piece) => (nameOf(piece) === 't' ? piece.text : CHARACTERS.get(nameOf(piece)))).join('')
    // A style's id is in the language of its author, but its name is always English.
    const style = styles.get(valueOf(paragraph, 'pPr', 'pStyle') ?? '')
    const isHeading = /^(heading \d|title|subtitle)$/i.test(valueOf(style, 'name') ?? '')
    const numbering = childOf(paragraph, 'pPr', 'numPr') ?? childOf(style, 'pPr', 'numPr')
    const isItem = Number(valueOf(numbering, 'numId')) > 0
    return { text, isHeading, level: isItem ? Math.min(Number(valueOf(numbering, 'ilvl')) || 0, 8) + 1 : undefined }
  }

  function cellOf(cell: XmlElement): Cell {
    const merge = childOf(cell, 'tcPr', 'vMerge')
    const isContinued = merge !== undefined && attributeOf(merge, 'val') !== 'restart'
    return { blocks: blocksIn(cell), width: Number(valueOf(cell, 'tcPr', 'gridSpan') ?? 1), isContinued }
  }

  function blocksIn(parent: XmlElement | undefined): Block[] {
    return seen(parent, 'p', 'tbl').flatMap((block): Block[] => {
      if (nameOf(block) === 'p') return [paragraphOf(block), ...seen(block, 'txbxContent').flatMap(blocksIn)]
      return [within(block, 'tr').map((row) => within(row, 'tc').map(cellOf))]
    })
  }

  return linesOfDocument(blocksIn(childOf(document, 'body')))
}
