import { SAMPLE_SIZE, hasLetter, mean, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Table, excerpt, skip } from '../../table.js'
import { isTopic, kindOf } from '../../vocabulary/recognise.js'
import { type Item, tabulate } from './columns.js'
import {
  areAlike,
  hasWordField,
  isRecord,
  isValue,
  isWrapper,
  labelOf,
  namesItsWord,
  notesIn,
  parallelLists,
} from './shapes.js'
import { type JsonNode, parseTree } from './tree.js'

const LEVEL = /^(easy|medium|normal|hard|expert|beginner|intermediate|advanced|\d+)$/i

/** Reads JSON: strings, rows, objects or `{ word: hint }`, grouped at any depth. The innermost group is the category. */
export function parseJson(json: string, report: Report): Table {
  const items: Item[] = []

  function readArray({ children }: JsonNode, group?: string): void {
    const alike = areAlike(children)
    for (const child of children) {
      if (isValue(child)) items.push({ line: child.line, cells: [child.text], group })
      else if (isRow(child)) items.push({ line: child.line, cells: child.children.map(textOf), group, isRow: true })
      else read(child, alike || hasWordField(child), group)
    }
  }

  function readObject(node: JsonNode, outer?: string): void {
    const notes = notesIn(node)
    const lists = node.children.filter((child) => !isValue(child) && !notes.has(child))
    const isGroup = lists.length > 0 && node.children.length - lists.length < 20
    const label = isGroup ? labelOf(node) : undefined
    const group = label?.text ?? outer
    const isWrapped =
      lists.length === 1 && lists.every(({ key }) => isWrapper(key) || kindOf(label?.key ?? '') === 'category')
    const holdsHints = areHintLists(lists)
    const alike = areAlike(lists)
    for (const child of node.children) {
      const { key, line } = child
      if (child === label || (isGroup && notes.has(child) && isValue(child))) continue
      if (isGroup && (notes.has(child) || (isWrapped && isValue(child)))) {
        skip(report, { line, text: `${key}: ${textOf(child)}` }, notice('not-an-entry'))
      } else if (isValue(child) || holdsHints) items.push({ line, cells: [key, textOf(child)], group })
      else if (isWrapped || (group && LEVEL.test(key))) read(child, alike, group, group)
      else read(child, alike, key, group)
    }
    if (holdsHints && !report.warnings.some(({ code }) => code === 'guessed-columns')) {
      report.warnings.push(notice('guessed-columns', { column: 1, sample: excerpt(lists[0]?.key ?? '') }))
    }
  }

  /** A record belongs to the group around it; anything else opens the group of its own key. */
  function read(node: JsonNode, isAmongRecords: boolean, group?: string, outer = node.key ? undefined : group): void {
    const columns = parallelLists(node)
    if (columns) {
      columns[0]?.children.forEach(({ line }, row) => {
        const fields = columns.map(({ key, children }) => ({ key, text: children[row]?.text ?? '' }))
        items.push({ line, cells: [], fields, group })
      })
    } else if (isRecord(node, isAmongRecords)) {
      const fields = node.children.map((child) => ({ key: child.key, text: textOf(child) }))
      const cells = hasLetter(node.key) && !namesItsWord(node) ? [node.key] : []
      items.push({ line: node.line, cells, fields, group: outer })
    } else if (node.type === 'array') readArray(node, group)
    else readObject(node, group)
  }

  read(parseTree(json), false)
  return tabulate(items)
}

const isRow = (node: JsonNode) => node.type === 'array' && node.children.every(isValue)

/** The first text in a value, since a field such as `hints` or `meanings` may hold several. */
function textOf(node: JsonNode): string {
  const definition = node.children.find((child) => /^(definition|meaning|text)s?$/.test(child.key))
  const inner = definition ?? node.children[0]
  return inner ? textOf(inner) : node.text
}

/** `{ "cat": ["It purrs all day"] }` gives each word its hints, where `{ "Animals": ["cat"] }` gives a category its words. */
function areHintLists(lists: JsonNode[]): boolean {
  const sample = lists.slice(0, SAMPLE_SIZE)
  if (sample.length < 2 || !sample.every((list) => isRow(list) && list.children.length <= 5)) return false
  if (share(sample, ({ key }) => isTopic(key) || isWrapper(key) || /s$/i.test(key)) > 0.3) return false
  return sample.length > 50 || mean(sample, (list) => wordCount(excerpt(textOf(list)))) >= 3
}
