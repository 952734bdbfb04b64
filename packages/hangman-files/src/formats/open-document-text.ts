import { XmlElement, XmlText } from '@rgrove/parse-xml'
import type { Archive } from '../archive.js'
import { attributeOf, childOf, childrenOf, nameOf, within } from '../xml.js'
import { formulaOf, shifted } from './formulas.js'

/** Comments, footnotes, deleted and hidden text, reading aids, and what a program makes from the headings. */
export const UNSEEN = [
  'annotation',
  'note',
  'tracked-changes',
  'hidden-text',
  'ruby-text',
  'table-of-content',
  'alphabetical-index',
  'number',
]

/** How an OpenDocument file shows its text. */
export interface Look {
  /** A style, and those that it is based on. */
  stylesFrom: (name?: string) => XmlElement[]
  /** What is shown of a paragraph, in a cell of some style. */
  textOf: (paragraph: XmlElement, cellStyle?: string) => string
}

/** A count that is 1 unless the element gives it. */
export const countOf = (element: XmlElement, name: string): number =>
  Math.max(1, Number(attributeOf(element, name)) || 1)

/** Reads a file's styles, and its equations, each of which is a part of its own. */
export async function readLook(content: XmlElement, archive: Archive): Promise<Look> {
  const named = archive.has('styles.xml') ? childOf(await archive.read('styles.xml'), 'styles') : undefined
  const definitions = [named, childOf(content, 'automatic-styles')].flatMap((list) => childrenOf(list, 'style'))
  const styles = new Map(definitions.map((style) => [attributeOf(style, 'name'), style]))
  const pathOf = (object: XmlElement) => `${attributeOf(object, 'href')?.replace(/^\.\/|\/$/g, '')}/content.xml`
  const objects = new Map<string, XmlElement>()
  for (const path of new Set(within(childOf(content, 'body', 'text'), 'object').map(pathOf))) {
    if (archive.has(path)) objects.set(path, await archive.read(path))
  }
  const formulas = new Map([...objects].map(([path, root]) => [path, nameOf(root) === 'math' ? formulaOf(root) : '']))

  function stylesFrom(name?: string, depth = 0): XmlElement[] {
    const style = name && depth < 10 ? styles.get(name) : undefined
    return style ? [style, ...stylesFrom(attributeOf(style, 'parent-style-name'), depth + 1)] : []
  }

  function textOf(element: XmlElement, inherited: XmlElement[]): string {
    const name = nameOf(element)
    if (name === 's') return ' '.repeat(Math.min(countOf(element, 'c'), 20))
    if (name === 'tab') return '\t'
    if (name === 'line-break') return '\n'
    if (element.name.startsWith('draw:'))
      return childrenOf(element, 'object')
        .map((object) => formulas.get(pathOf(object)))
        .join('')
    if (UNSEEN.includes(name) || attributeOf(childOf(element, 'hidden-paragraph'), 'is-hidden') === 'true') return ''

    const formats = [...stylesFrom(attributeOf(element, 'style-name')), ...inherited]
    const format = (...keys: string[]) =>
      formats.flatMap((style) => keys.map((key) => attributeOf(childOf(style, 'text-properties'), key))).find(Boolean)
    // LibreOffice may give a struck-out part of a cell only the line's type.
    const line = format('text-line-through-style', 'text-line-through-type') ?? 'none'
    const isShown = format('display') !== 'none' && line === 'none'
    const [height = '0'] = format('text-position')?.split(' ') ?? []
    const position = /^(sub|-)/.test(height) ? 'subscript' : height.startsWith('0') ? undefined : 'superscript'
    const pieces = element.children.map((child) => {
      if (child instanceof XmlElement) return textOf(child, formats)
      return child instanceof XmlText && isShown ? shifted(child.text, position) : ''
    })
    return pieces.join('')
  }

  return { stylesFrom, textOf: (paragraph, cellStyle) => textOf(paragraph, stylesFrom(cellStyle)) }
}
