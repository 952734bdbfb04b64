import { share } from '../../evidence.js'
import { isKind, kindOf, strictKindOf } from '../../vocabulary/recognise.js'
import { holdsList } from './groups.js'
import { FEW, type JsonNode, isValue } from './tree.js'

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
