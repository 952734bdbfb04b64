import { hasLetter } from '../../evidence.js'
import { notice, warnOnce } from '../../notices.js'
import { MAX_COLUMNS, type Report, type Row, type Table, excerpt, floodGate, skip } from '../../table.js'
import { type NameKind, kindOf } from '../../vocabulary/recognise.js'
import * as shapes from './shapes.js'
import { type JsonNode, isRow, isValue, parseTree, textOf } from './tree.js'

/** Keys for difficulty levels. Inside a category, they do not start a new one. */
const LEVEL = /^(easy|medium|normal|hard|expert|beginner|intermediate|advanced|\d+)$/i

/** The column names for the parts of a `clue`. They are chosen so that none is mistaken for the hint column. */
const CLUE_COLUMNS = new Map(Object.entries({ image: 'image', alt: 'image alt', audio: 'audio' }))

/** Converts a property to one field, or a `clue` object to one field for each of its parts. */
function fieldsOf(node: JsonNode): Field[] {
  const isClue = node.key === 'clue' && node.children.every(({ key }) => CLUE_COLUMNS.has(key))
  if (!isClue || isValue(node)) return [{ key: node.key, text: textOf(node) }]
  return node.children.map((part) => ({ key: CLUE_COLUMNS.get(part.key) ?? '', text: textOf(part) }))
}

/** Reads JSON: strings, rows, objects or `{ word: hint }`, grouped at any depth. The innermost group is the category. */
export function parseJson(json: string, report: Report): Table {
  const items: Item[] = []
  const isFlood = floodGate(report)
  const add = ({ line }: JsonNode, cells: string[], group?: string, fields?: Item['fields']) =>
    items.push({ line, text: cells[0] ?? '', cells, group, fields })

  /** A record gets the category `around`. An array or any other object gets the category `own`. */
  function read(node: JsonNode, isAmongRecords: boolean, around?: string, own = around): void {
    if (node.type === 'array') return readArray(node, own)
    const columns = shapes.parallelLists(node)
    if (columns) return readColumns(columns, own)
    if (!shapes.isRecord(node, isAmongRecords)) return readObject(node, own)
    const { key, children } = node
    const fields = children.every(isValue) ? children : children.flatMap(fieldsOf)
    add(node, key && hasLetter(key) && !shapes.namesItsWord(node) ? [key] : [], around, fields)
  }

  function readArray({ children }: JsonNode, group?: string): void {
    const alike = shapes.areAlike(children)
    for (const child of children) {
      if (isValue(child) && isFlood(child.text)) continue
      if (isValue(child)) add(child, [child.text], group)
      else if (isRow(child)) add(child, child.children.map(textOf), group)
      else read(child, alike || shapes.hasWordField(child), group)
    }
  }

  function readColumns(columns: JsonNode[], group?: string): void {
    const fieldsAt = (row: number) => columns.map(({ key, children }) => ({ key, text: children[row]?.text ?? '' }))
    columns[0]?.children.forEach((first, row) => add(first, [], group, fieldsAt(row)))
  }

  function readObject(node: JsonNode, around?: string): void {
    const notes = shapes.notesIn(node)
    const lists = node.children.filter((child) => !isValue(child) && !notes.has(child))
    const isMap = lists.length === 0 || node.children.length - lists.length > 20
    if (!isMap && !shapes.areHintLists(lists)) return readGroup(node, lists, notes, around)

    if (!isMap) warnOnce(report, notice('guessed-columns', { column: 1, sample: excerpt(lists[0]?.key ?? '') }))
    for (const child of node.children) {
      if (isMap && !isValue(child)) read(child, false, around, child.key)
      else add(child, [child.key, textOf(child)], around)
    }
  }

  function readGroup(node: JsonNode, lists: JsonNode[], notes: Set<JsonNode>, around?: string): void {
    const label = shapes.labelOf(node)
    const group = label?.text ?? around
    const [only, another] = lists.length > 1 ? lists.filter(({ children }) => children.length > 0) : lists
    const isWrapped = only && !another && (shapes.isWrapper(only.key) || kindOf(label?.key ?? '') === 'category')
    const alike = shapes.areAlike(lists)
    for (const child of node.children) {
      const { key, line } = child
      if (child === label) continue
      if (notes.has(child) || (isWrapped && isValue(child))) {
        skip(report, { line, text: `${key}: ${textOf(child)}` }, notice('not-an-entry'))
      } else if (isValue(child)) add(child, [key, child.text], group)
      else read(child, alike, group, isWrapped || (group && LEVEL.test(key)) ? group : key)
    }
  }

  const root = parseTree(json)
  read(root, false)
  const table = alignFields(items)
  // Only an array of rows can start with a header.
  if (table.names?.length === 0 && root.type === 'array' && root.children.every(isRow)) return { rows: items }
  return { ...table, langOf: () => declaredIn(root) }
}

/** Finds the language declared at the top level, as in `{ "lang": "cs", "words": [] }`. */
function declaredIn({ children }: JsonNode): string | undefined {
  const isLang = ({ key, text }: JsonNode) =>
    /^(lang|language|locale)$/i.test(key) && /^[a-z]{2,3}([-_]\w+)*$/i.test(text)
  // In a plain `{ word: hint }`, "language" is one of the words.
  return children.every(isValue) ? undefined : children.find(isLang)?.text
}

/** An entry found in JSON: a word and its hint in `cells`, fields by name, or both. */
type Item = Row & { fields?: readonly Field[] }
type Field = { key: string; text: string }

/** Converts the entries to a table with one column for each key. */
function alignFields(items: Item[]): Table {
  const names: string[] = []
  const columns = new Map<string, number>()
  function columnOf(key: string): number {
    const known = columns.get(key) ?? columns.get(key.toLowerCase())
    if (known !== undefined || names.length === MAX_COLUMNS) return known ?? -1
    columns.set(key, names.length).set(key.toLowerCase(), names.length)
    return names.push(key) - 1
  }
  for (const { fields = [] } of items) for (const { key } of fields) columnOf(key)
  if (names.length === 0) return { rows: items, names }

  const named = (...kinds: NameKind[]) => kinds.flatMap((kind) => names.filter((name) => kindOf(name) === kind))[0]
  const keys = [named('word', 'answer', 'name') ?? 'word', named('hint', 'meaning') ?? 'hint']
  for (const item of items) {
    const own = item.cells.slice(0, keys.length).map((text, index) => ({ key: keys[index] ?? '', text }))
    const cells: (string | undefined)[] = []
    for (const { key, text } of [...own, ...(item.fields ?? [])]) if (columnOf(key) >= 0) cells[columnOf(key)] = text
    item.cells = Array.from(cells, (cell = '') => cell)
    item.text = item.cells.find(Boolean) ?? ''
  }
  return { rows: items, names }
}
