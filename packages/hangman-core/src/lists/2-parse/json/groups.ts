import { SAMPLE_SIZE, mean, share, wordCount } from '../../evidence.js'
import { excerpt } from '../../table.js'
import { type NameKind, isKind, isTopic, strictKindOf } from '../../vocabulary/recognise.js'
import { FEW, type JsonNode, isRow, isValue, textOf } from './tree.js'

const WRAPPER =
  /^(data|items|list|lists|entries|results?|records|rows|cards|flashcards|questions|dictionary|levels|default)$/i
const ABOUT_THE_FILE = /^(\$schema|_.*[^_]|meta|metadata|settings|config)$/i
const ABOUT_THE_LIST =
  /^(info|tags|alphabet|version|lang|language|locale|author|source|licen[cs]e|description|comment|id|icon|colou?r|count|total|status|difficulty)$/i

/** Whether a key, such as `words` or `data`, says only that the list is inside. */
export const isWrapper = (key: string): boolean =>
  WRAPPER.test(key) || isKind(strictKindOf(key), 'word', 'answer', 'category', 'language')

/** What an object says about its lists. Unless one of them is plainly the list, `color` may be a category too. */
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

/** Whether an object has a list of words in it. */
export const holdsList = (node: JsonNode) =>
  node.children.some((child) => !isValue(child) && (WRAPPER.test(child.key) || strictKindOf(child.key) === 'word'))

/** The lists of `{ "words": [], "hints": [] }`, which are columns and not categories. */
export function parallelLists({ children }: JsonNode): JsonNode[] | undefined {
  if (children.every(isValue)) return undefined
  const lists = children.slice(0, FEW).filter((child) => child.type === 'array' && child.children.every(isValue))
  const words = lists.find((list) => isKind(strictKindOf(list.key), 'word', 'answer'))
  const columns = lists.filter((list) => list.children.length === words?.children.length)
  return columns.some((list) => isKind(strictKindOf(list.key), 'hint', 'meaning')) ? columns : undefined
}

/** `{ "cat": ["It purrs all day"] }` gives a word its hints, where `{ "Pets": ["cat"] }` gives a category its words. */
export function areHintLists(lists: JsonNode[]): boolean {
  const sample = lists.slice(0, SAMPLE_SIZE)
  if (sample.length < 2 || !sample.every((list) => isRow(list) && list.children.length <= 5)) return false
  if (share(sample, ({ key }) => isTopic(key) || isWrapper(key) || /s$/i.test(key)) > 0.3) return false
  return mean(sample, (list) => wordCount(excerpt(textOf(list)))) >= 3
}
