import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml'
import { refusal } from '../notices.js'
import { MAX_DEPTH } from '../table.js'

/** An element, with only what a word list needs of it. */
export interface XmlNode {
  name: string
  attributes: Record<string, string | undefined>
  line: number
  /** Its own text, without that of its children. */
  text: string
  children: XmlNode[]
}

const startOf = (text: string) => text.trimStart().slice(0, 1000)

/** Whether a text is a document of tags, rather than flash cards that start with one. */
export function isXml(text: string): boolean {
  const start = startOf(text)
  if (/^<(\?xml|!doctype|!--|kvtml|html|svg)/i.test(start)) return true
  const root = /^<([a-z][\w:-]*)[^<>]*>\s*</i.exec(start)?.[1]
  return root !== undefined && !/^[^\n]*\S\t/.test(start) && text.trimEnd().endsWith(`</${root}>`)
}

/** Parses XML. The parser ignores a DTD, so an entity other than the standard ones makes the file broken. */
export function parseXmlFile(text: string): XmlNode {
  if (/<(!doctype html|html|table)[\s>]/i.test(startOf(text))) throw refusal('document-file', { format: 'HTML' })
  if (/<svg[\s>/]/.test(startOf(text))) throw refusal('picture-file', { format: 'SVG' })

  // The declaration has to come first, but a pasted file often starts with a blank line.
  const xml = text.trimStart()
  const lineAt = lineCounter(text)
  const simplify = (element: XmlElement, depth: number): XmlNode => {
    if (depth > MAX_DEPTH) throw refusal('nested-too-deep', { max: MAX_DEPTH })
    const line = lineAt(text.length - xml.length + element.start)
    const node: XmlNode = { name: element.name, attributes: element.attributes, line, text: '', children: [] }
    for (const child of element.children) {
      if (child instanceof XmlElement) node.children.push(simplify(child, depth + 1))
      else if ('text' in child) node.text += child.text
    }
    return node
  }
  return simplify(parseRoot(xml, lineAt(text.length - xml.length)), 1)
}

function parseRoot(xml: string, firstLine: number): XmlElement {
  try {
    return parseXml(xml, { includeOffsets: true }).root as XmlElement
  } catch (error) {
    if (error instanceof XmlError) throw refusal('broken-file', { format: 'XML', line: firstLine + error.line - 1 })
    // The parser is recursive, and engines differ in what they throw when the stack runs out.
    throw refusal('nested-too-deep', { max: MAX_DEPTH })
  }
}

/** Gives the line of each offset, asked for in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let at = 0
  return (offset) => {
    for (; at < offset; at++) if (text[at] === '\n') line++
    return line
  }
}
