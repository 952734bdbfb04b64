import { SAMPLE_SIZE, mean, share, wordCount } from '../../evidence.js'
import { excerpt } from '../../table.js'
import { type NameKind, isKind, isTopic, kindOf, strictKindOf } from '../../vocabulary/recognise.js'
import { FEW, type JsonNode, isRow, isValue, textOf } from './tree.js'

const WRAPPER =
  /^(data|items|list|lists|entries|results?|records|rows|cards|flashcards|questions|dictionary|levels|default)$/i
const ABOUT_THE_FILE = /^(\$schema|_.*[^_]|meta|metadata|settings|config)$/i
const ABOUT_THE_LIST =
  /^(info|tags|alphabet|version|lang|language|locale|author|source|licen[cs]e|description|comment|id|icon|colou?r|count|total|status|difficulty)$/i

/** Whether a key only wraps the list, as `words` and `data` do. */
export const isWrapper = (key: string): boolean =>
  WRAPPER.test(key) || isKind(strictKindOf(key), 'word', 'answer', 'category', 'language')

/** Finds an object's metadata. A list under a key such as `color` counts only if another key clearly holds the words. */
export function notesIn(node: JsonNode): Set<JsonNode> {
  const isPlain = node.children.some((child) => !isValue(child) && strictKindOf(child.key) === 'word')
  const isNote = (child: JsonNode) =>
    ABOUT_THE_FILE.test(child.key) || (ABOUT_THE_LIST.test(child.key) && (isPlain || isValue(child)))
  return new Set(node.children.filter(isNote))
}

/** The value that names a group, as in `{ "category": "Animals", "words": [] }`. */
export function labelOf({ children }: JsonNode): JsonNode | undefined {
  const values = children.slice(0, FEW).filter((child) => child.text)
  const named = (kind: NameKind) => values.find((value) => strictKindOf(value.key) === kind)
  return named('category') ?? named('name')
}

const holdsList = (node: JsonNode) =>
  node.children.some((child) => !isValue(child) && (WRAPPER.test(child.key) || strictKindOf(child.key) === 'word'))

/** Finds the arrays in `{ "words": [], "hints": [] }`, which are columns and not categories. */
export function parallelLists({ children }: JsonNode): JsonNode[] | undefined {
  if (children.every(isValue)) return undefined
  const lists = children.slice(0, FEW).filter((child) => child.type === 'array' && child.children.every(isValue))
  const words = lists.find((list) => isKind(strictKindOf(list.key), 'word', 'answer'))
  const columns = lists.filter((list) => list.children.length === words?.children.length)
  return columns.some((list) => isKind(strictKindOf(list.key), 'hint', 'meaning')) ? columns : undefined
}

/** Tells words with hints, `{ "cat": ["It purrs all day"] }`, from categories with words, `{ "Pets": ["cat"] }`. */
export function areHintLists(lists: JsonNode[]): boolean {
  const sample = lists.slice(0, SAMPLE_SIZE)
  if (sample.length < 2 || !sample.every((list) => isRow(list) && list.children.length <= 5)) return false
  if (share(sample, ({ key }) => isTopic(key) || isWrapper(key) || /s$/i.test(key)) > 0.3) return false
  const areMostlySingle = sample.length >= 5 && share(sample, (list) => list.children.length === 1) > 0.5
  return areMostlySingle || mean(sample, (list) => wordCount(excerpt(textOf(list)))) >= 3
}

/** Whether the objects in a container have the same keys, as the rows of a table do. */
export function areAlike(nodes: readonly JsonNode[]): boolean {
  const objects = nodes.slice(0, FEW).filter((node) => node.type === 'object')
  const keys = objects.map((object) => object.children.slice(0, FEW).map((child) => child.key))
  const isShared = (key: string) => share(keys, (others) => others.includes(key)) > 0.5
  return objects.length > 1 && share(keys.flat(), isShared) > 0.5
}

/** Whether an object has a field such as `word`. */
export const hasWordField = ({ children }: JsonNode): boolean =>
  children.some((child) => isValue(child) && isKind(kindOf(child.key), 'word', 'answer'))

/** Whether an object is one entry, with a field for each column, rather than a group or a `{ word: hint }` map. */
export function isRecord(node: JsonNode, isAmongRecords: boolean): boolean {
  const { type, key, children } = node
  if (type !== 'object' || (children.length > FEW && !isAmongRecords)) return false
  if (isAmongRecords && hasWordField(node)) return true
  if (holdsList(node)) return false

  const values = children.filter(isValue)
  const hasLists = children.some((child) => !isValue(child) && !isKind(kindOf(child.key), 'hint', 'meaning', 'other'))
  const isGroup = values.length < 3 || values.some((value) => kindOf(value.key) === 'category')
  if (hasLists && isGroup && !hasWordField(node)) return false
  const known = share(children, (child) => strictKindOf(child.key))
  if (isAmongRecords) return !key || known > 0
  return known > 0.5 && children.some((child) => isKind(strictKindOf(child.key), 'word', 'answer', 'hint', 'meaning'))
}

/** Whether a record names its word in a field. If not, its key is the word: `{ "cat": { "hint": "Purrs" } }`. */
export const namesItsWord = ({ children }: JsonNode): boolean =>
  children.some((child) => isKind(kindOf(child.key), 'word', 'answer', 'name'))
