import { refusal } from '../notices.js'
import { MAX_COLUMNS, type Row, type Table } from '../table.js'
import type { XmlNode } from './xml.js'

const all = (node: XmlNode | undefined, name: string) => node?.children.filter((child) => child.name === name) ?? []
const first = (node: XmlNode | undefined, name: string) => node?.children.find((child) => child.name === name)
const textOf = (node: XmlNode | undefined, name: string) => first(node, name)?.text.trim() ?? ''
const withId = (nodes: XmlNode[], id: number) => nodes.find((node, index) => Number(node.attributes.id ?? index) === id)

/** Reads KVTML. The columns are the first language, its comment, and then the other languages. */
export function parseKvtml(root: XmlNode): Table {
  if (root.name !== 'kvtml') throw refusal('unsupported-file', { format: 'XML' })
  if (first(root, 'e')) return parseVersion1(root)

  const lessons = new Map<string | undefined, string>()
  noteLessons(first(root, 'lessons'), lessons)
  const rows = all(first(root, 'entries'), 'entry').map((entry) => {
    const translations = all(entry, 'translation').slice(0, MAX_COLUMNS)
    const textIn = (id: number) => textOf(withId(translations, id), 'text')
    // KHangMan keeps the hint in the comment; Parley has a translation instead.
    const cells = [textIn(0), textOf(withId(translations, 0), 'comment') || textIn(1)]
    for (let id = 1; id <= translations.length; id++) cells.push(textIn(id))
    return { line: entry.line, text: cells.find(Boolean) ?? '', cells, group: lessons.get(entry.attributes.id) }
  })

  const identifiers = all(first(root, 'identifiers'), 'identifier')
  const locales = identifiers.map((identifier) => textOf(identifier, 'locale'))
  return tableOf(
    rows,
    locales,
    identifiers.map((identifier) => textOf(identifier, 'name')),
  )
}

function tableOf(rows: Row[], locales: string[], names: string[] = []): Table {
  const [language = '', ...others] = locales.map((locale, index) => names[index] || locale)
  const langs = [locales[0], undefined, ...locales.slice(1)]
  return {
    rows,
    names: [language, 'comment', ...others],
    roles: { word: 0, hint: 1 },
    langOf: (column) => langs[column],
  }
}

/** An entry `e` has its original `o` and translations `t`. The first entry names their languages. */
function parseVersion1(root: XmlNode): Table {
  const lessons = new Map(all(first(root, 'lesson'), 'desc').map(({ attributes, text }) => [attributes.no, text]))
  const entries = all(root, 'e')
  const rows = entries.map((entry) => {
    const translations = all(entry, 't').map(({ text }) => text.trim())
    const cells = [textOf(entry, 'o'), first(entry, 'o')?.attributes.r ?? translations[0] ?? '', ...translations]
    return { line: entry.line, text: cells.find(Boolean) ?? '', cells, group: lessons.get(entry.attributes.m) }
  })
  return tableOf(rows, entries[0]?.children.map(({ attributes }) => attributes.l ?? '') ?? [])
}

function noteLessons(parent: XmlNode | undefined, lessons: Map<string | undefined, string>): void {
  for (const lesson of all(parent, 'container')) {
    const name = textOf(lesson, 'name')
    for (const entry of all(lesson, 'entry')) lessons.set(entry.attributes.id, name)
    noteLessons(lesson, lessons)
  }
}
