import { XmlElement, XmlText } from '@rgrove/parse-xml'
import type { Archive } from '../archive.js'
import { type StyleLookup, attributeOf, childOf, childrenOf, nameOf, styleLookup, within } from '../xml.js'
import { formulaOf, shifted } from './formulas.js'

/** Elements to skip: comments, footnotes, deleted and hidden text, furigana, and generated contents and numbering. */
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

/** The styles of an OpenDocument file, and a reader for its visible text. */
export interface Look {
  stylesFrom: StyleLookup
  /** Returns a paragraph's visible text. Pass the cell's style for a paragraph in a sheet. */
  textOf: (paragraph: XmlElement, cellStyle?: string) => string
}

/** Reads a count attribute, which defaults to 1. */
export const countOf = (element: XmlElement, name: string): number =>
  Math.max(1, Number(attributeOf(element, name)) || 1)

/** Loads a file's styles and equations. Each equation is a separate part of the archive. */
export async function readLook(content: XmlElement, archive: Archive): Promise<Look> {
  const named = archive.has('styles.xml') ? childOf(await archive.read('styles.xml'), 'styles') : undefined
  const definitions = [named, childOf(content, 'automatic-styles')].flatMap((list) => childrenOf(list, 'style'))
  const stylesFrom = styleLookup(definitions)
  const pathOf = (object: XmlElement) => `${attributeOf(object, 'href')?.replace(/^\.\/|\/$/g, '')}/content.xml`
  const formulas = new Map<string, string>()
  for (const path of new Set(within(childOf(content, 'body', 'text'), 'object').map(pathOf))) {
    const root = archive.has(path) ? await archive.read(path) : undefined
    if (root && nameOf(root) === 'math') formulas.set(path, formulaOf(root))
  }
  const formulaIn = (object: XmlElement) => formulas.get(pathOf(object))

  function textOf(element: XmlElement, inherited: XmlElement[]): string {
    const name = nameOf(element)
    if (name === 's') return ' '.repeat(Math.min(countOf(element, 'c'), 20))
    if (name === 'tab') return '\t'
    if (name === 'line-break') return '\n'
    if (element.name.startsWith('draw:')) return childrenOf(element, 'object').map(formulaIn).join('')
    if (UNSEEN.includes(name) || attributeOf(childOf(element, 'hidden-paragraph'), 'is-hidden') === 'true') return ''

    const formats = [...stylesFrom(attributeOf(element, 'style-name')), ...inherited]
    const format = (...keys: string[]) =>
      formats.flatMap((style) => keys.map((key) => attributeOf(childOf(style, 'text-properties'), key))).find(Boolean)
    // For struck-out text in a cell, LibreOffice may set only the line type.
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
