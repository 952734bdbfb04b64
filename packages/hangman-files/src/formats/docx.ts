import type { XmlElement } from '@rgrove/parse-xml'
import type { Line } from '../page.js'
import { attributeOf, childOf, childrenOf, isOn, nameOf, styleLookup, valueOf, within } from '../xml.js'
import { type Block, type Cell, type Paragraph, linesOfDocument } from './document.js'
import { fieldText, formulaOf, shifted } from './formulas.js'
import type { Relations } from './relations.js'

const CHARACTERS = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-', sym: ' → ' }),
)

/** Elements to skip: formatting, deleted or moved text, furigana, and the fallback copy of a text box. */
const UNSEEN = ['pPr', 'rPr', 'del', 'moveFrom', 'rt', 'Fallback']
const CONTENTS = /^\s*(TOC|INDEX)\b/i

const seen = (element: XmlElement | undefined, ...names: string[]) =>
  within(element, ...names, ...UNSEEN).filter((found) => names.includes(nameOf(found)))

/** Reads the body of a Word document as if its tracked changes were accepted. */
export async function readDocx(document: XmlElement, related: Relations): Promise<Line[]> {
  const stylesFrom = styleLookup(childrenOf(await related.read('styles'), 'style'))
  // A stack of the open fields' codes. A table of contents is one field that spans many paragraphs.
  const fields: string[] = []

  function pieceText(piece: XmlElement): string {
    const name = nameOf(piece)
    const edge = name === 'fldChar' && attributeOf(piece, 'fldCharType')
    if (edge === 'end') return fieldText(fields.pop() ?? '')
    if (edge === 'begin') fields.push('')
    if (name === 'instrText' && fields.length > 0) fields.push(`${fields.pop()}${piece.text}`.slice(0, 1000))
    if (CONTENTS.test(fields[0] ?? '')) return ''
    return name === 't' ? piece.text : (CHARACTERS.get(name) ?? '')
  }

  function runText(run: XmlElement, inherited: XmlElement[]): string {
    if (nameOf(run) === 'oMath') return formulaOf(run)
    if (nameOf(run) === 'fldSimple') {
      const code = attributeOf(run, 'instr')?.slice(0, 1000) ?? ''
      return CONTENTS.test(code) ? '' : fieldText(code) || textIn(run, inherited)
    }
    const text = seen(run, 't', 'instrText', 'fldChar', 'txbxContent', ...CHARACTERS.keys())
      .map(pieceText)
      .join('')
    const formats = [run, ...stylesFrom(valueOf(run, 'rPr', 'rStyle')), ...inherited]
    const format = (name: string) => formats.map((each) => childOf(each, 'rPr', name)).find(Boolean)
    return ['vanish', 'strike', 'dstrike'].map(format).some(isOn) ? '' : shifted(text, valueOf(format('vertAlign')))
  }

  const textIn = (parent: XmlElement, inherited: XmlElement[]): string =>
    seen(parent, 'r', 'oMath', 'fldSimple')
      .map((run) => runText(run, inherited))
      .join('')

  function paragraphOf(paragraph: XmlElement): Paragraph {
    const inherited = stylesFrom(valueOf(paragraph, 'pPr', 'pStyle'))
    const text = textIn(paragraph, inherited)
    // A style's id is in the language of its author, but its name is always English.
    const style = valueOf(inherited[0], 'name') ?? ''
    if (CONTENTS.test(style)) return { text: '' }
    const isHeading = /^(heading \d|title|subtitle)$/i.test(style)
    const numbering = childOf(paragraph, 'pPr', 'numPr') ?? childOf(inherited[0], 'pPr', 'numPr')
    const isItem = Number(valueOf(numbering, 'numId')) > 0
    return { text, isHeading, level: isItem ? Math.min(Number(valueOf(numbering, 'ilvl')) || 0, 8) + 1 : undefined }
  }

  function cellsOf(row: XmlElement): Cell[] {
    const before = Number(valueOf(row, 'trPr', 'gridBefore') ?? 0)
    const cells = within(row, 'tc').map((cell) => {
      const merge = childOf(cell, 'tcPr', 'vMerge')
      const isContinued = merge !== undefined && valueOf(merge) !== 'restart'
      return { blocks: blocksIn(cell), width: Number(valueOf(cell, 'tcPr', 'gridSpan') ?? 1), isContinued }
    })
    return before > 0 ? [{ blocks: [], width: before, isContinued: false }, ...cells] : cells
  }

  function blocksIn(parent: XmlElement | undefined): Block[] {
    let start = ''
    return seen(parent, 'p', 'tbl', 'sdt').flatMap((block, index, all): Block[] => {
      if (nameOf(block) === 'sdt') return isContents(block) ? [] : blocksIn(block)
      if (nameOf(block) === 'tbl') return [within(block, 'tr').filter(isKept).map(cellsOf)]
      const paragraph = paragraphOf(block)
      const text = start + paragraph.text
      const next = all[index + 1]
      const isJoined = next !== undefined && nameOf(next) === 'p' && goesOn(block)
      start = isJoined ? text : ''
      return [...(isJoined ? [] : [{ ...paragraph, text }]), ...seen(block, 'txbxContent').flatMap(blocksIn)]
    })
  }

  return linesOfDocument(blocksIn(childOf(document, 'body')))
}

const isKept = (row: XmlElement) => !childOf(row, 'trPr', 'del')

const isContents = (control: XmlElement) =>
  valueOf(control, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents'

/** Whether a paragraph is shown joined to the next: it is a drop capital, or its paragraph mark is deleted or hidden. */
const goesOn = (paragraph: XmlElement) =>
  /^(drop|margin)$/.test(attributeOf(childOf(paragraph, 'pPr', 'framePr'), 'dropCap') ?? '') ||
  ['del', 'moveFrom', 'vanish'].some((name) => isOn(childOf(paragraph, 'pPr', 'rPr', name)))
