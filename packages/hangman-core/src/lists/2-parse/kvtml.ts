import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml'
import { refusal } from '../notices.js'
import { MAX_COLUMNS, MAX_DEPTH, type Row, type Table } from '../table.js'

const all = (node: XmlElement | undefined, name?: string) =>
  node?.children.filter((child) => child instanceof XmlElement).filter((child) => !name || child.name === name) ?? []
const first = (node: XmlElement | undefined, name: string) => all(node, name)[0]
const textOf = (node: XmlElement | undefined, name: string) => first(node, name)?.text.trim() ?? ''
const withId = (nodes: XmlElement[], id: number) =>
  nodes.find((node, index) => Number(node.attributes.id ?? index) === id)

/** Reads KVTML. The columns are the first language, its comment, and then the other languages. */
export function parseKvtml(file: string): Table {
  const { root, lineOf } = parseXmlFile(file)
  if (root.name !== 'kvtml') throw refusal('unsupported-file', { format: 'XML' })
  if (first(root, 'e')) return parseVersion1(root, lineOf)

  const lessons = new Map(lessonsIn(first(root, 'lessons')))
  const rows = all(first(root, 'entries'), 'entry').map((entry) => {
    const translations = all(entry, 'translation').slice(0, MAX_COLUMNS)
    const textIn = (id: number) => textOf(withId(translations, id), 'text')
    // KHangMan keeps the hint in the comment; Parley has a translation instead.
    const cells = [textIn(0), textOf(withId(translations, 0), 'comment') || textIn(1)]
    for (let id = 1; id <= translations.length; id++) cells.push(textIn(id))
    return { line: lineOf(entry), text: cells.find(Boolean) ?? '', cells, group: lessons.get(entry.attributes.id) }
  })

  const identifiers = all(first(root, 'identifiers'), 'identifier')
  const locales = identifiers.map((identifier) => textOf(identifier, 'locale'))
  const names = identifiers.map((identifier) => textOf(identifier, 'name'))
  return tableOf(rows, locales, names)
}

function tableOf(rows: Row[], locales: string[], names: string[] = []): Table {
  const [language = '', ...others] = locales.map((locale, index) => names[index] || locale)
  const langs = [locales[0], undefined, ...locales.slice(1)]
  return { rows, names: [language, 'comment', ...others], roles: { word: 0, hint: 1 }, langOf: (at) => langs[at] }
}

/** An entry `e` has its original `o` and translations `t`. The first entry names their languages. */
function parseVersion1(root: XmlElement, lineOf: (entry: XmlElement) => number): Table {
  const lessons = new Map(all(first(root, 'lesson'), 'desc').map(({ attributes, text }) => [attributes.no, text]))
  const entries = all(root, 'e')
  const rows = entries.map((entry) => {
    const translations = all(entry, 't').map(({ text }) => text.trim())
    const cells = [textOf(entry, 'o'), first(entry, 'o')?.attributes.r ?? translations[0] ?? '', ...translations]
    return { line: lineOf(entry), text: cells.find(Boolean) ?? '', cells, group: lessons.get(entry.attributes.m) }
  })
  const locales = all(entries[0]).map(({ attributes }) => attributes.l ?? '')
  return tableOf(rows, locales)
}

/** Pairs each entry's id with the name of its lesson. An inner lesson comes after the one around it. */
const lessonsIn = (parent?: XmlElement): (readonly [string | undefined, string])[] =>
  all(parent, 'container').flatMap((lesson) => {
    const name = textOf(lesson, 'name')
    return [...all(lesson, 'entry').map(({ attributes }) => [attributes.id, name] as const), ...lessonsIn(lesson)]
  })

const startOf = (text: string) => text.trimStart().slice(0, 1000)

/** Whether a text is an XML document. Flash cards that only start with a tag are not. */
export function isXml(text: string): boolean {
  const start = startOf(text)
  if (/^<(\?xml|!doctype|kvtml|html|svg)|\n<table[\s>]/i.test(start)) return true
  if (start.startsWith('<!--')) return text.trimEnd().endsWith('>')
  const root = /^<([a-z][\w:-]*)[^<>]*>\s*</i.exec(start)?.[1]
  return root !== undefined && !/^[^\n]*\S\t/.test(start) && text.trimEnd().endsWith(`</${root}>`)
}

/** Parses XML. The parser ignores DTDs, so a custom entity gives a `broken-file` error. */
function parseXmlFile(text: string): { root: XmlElement; lineOf: (element: XmlElement) => number } {
  if (/<(!doctype html|html|table)[\s>]/i.test(startOf(text))) throw refusal('document-file', { format: 'HTML' })
  if (/<svg[\s>/]/.test(startOf(text))) throw refusal('picture-file', { format: 'SVG' })

  // The declaration has to come first, but a pasted file often starts with a blank line.
  const xml = text.trimStart()
  let line = text.slice(0, text.length - xml.length).split('\n').length
  let at = 0
  // Callers ask in document order, so the count can continue from the last position.
  function lineOf({ start }: XmlElement): number {
    for (; at < start; at++) if (xml[at] === '\n') line++
    return line
  }
  try {
    const root = parseXml(xml, { includeOffsets: true }).root as XmlElement
    if (!isTooDeep(root, 1)) return { root, lineOf }
  } catch (error) {
    // The parser is recursive, so any other error is a stack overflow.
    if (error instanceof XmlError) throw refusal('broken-file', { format: 'XML', line: line + error.line - 1 })
  }
  throw refusal('nested-too-deep', { max: MAX_DEPTH })
}

const isTooDeep = ({ children }: XmlElement, depth: number): boolean =>
  depth > MAX_DEPTH || children.some((child) => child instanceof XmlElement && isTooDeep(child, depth + 1))
