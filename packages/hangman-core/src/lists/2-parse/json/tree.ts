import { visit } from 'jsonc-parser'
import { refusal } from '../../notices.js'
import { MAX_DEPTH } from '../../table.js'

/** A JSON value with its line. Keys keep their order and their repeats, and `__proto__` is a key like any other. */
export interface JsonNode {
  type: 'array' | 'object' | 'value'
  /** Its key in the parent object, else empty. */
  key: string
  line: number
  /** A string or a number as text, else empty. */
  text: string
  children: readonly JsonNode[]
}

/** How many children are enough to tell the shape of a container, however large it is. */
export const FEW = 40

/** Whether a node holds no other. */
export const isValue = (node: JsonNode): boolean => node.type === 'value'

/** Whether a node is an array of values. */
export const isRow = (node: JsonNode): boolean => node.type === 'array' && node.children.every(isValue)

/** The first text in a node, since a field such as `hints` or `meanings` may hold several. */
export function textOf({ children, text }: JsonNode): string {
  const inner = children.find((child) => /^(definition|meaning|text)s?$/.test(child.key)) ?? children[0]
  return inner ? textOf(inner) : text
}

const NO_CHILDREN: readonly JsonNode[] = []

/** Parses JSON, or JSON Lines as one array. */
export function parseTree(json: string): JsonNode {
  // The nodes of all the containers that are still open, and where the children of each begin.
  const nodes: JsonNode[] = []
  const starts: number[] = []
  let key = ''
  const add = (type: JsonNode['type'], line: number, text = '') => {
    nodes.push({ type, key, line: line + 1, text, children: NO_CHILDREN })
    key = ''
  }
  const begin = (type: JsonNode['type']) => (_offset: number, _length: number, line: number) => {
    add(type, line)
    if (starts.push(nodes.length) > MAX_DEPTH) throw refusal('nested-too-deep', { max: MAX_DEPTH })
  }
  const end = () => {
    const children = nodes.splice(starts.pop() ?? 0)
    const container = nodes.at(-1)
    if (container) container.children = children
  }
  visit(joinJsonLines(json), {
    onObjectBegin: begin('object'),
    onArrayBegin: begin('array'),
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty: (name) => (key = name),
    onLiteralValue: (value: unknown, _offset, _length, line) =>
      add('value', line, typeof value === 'string' || typeof value === 'number' ? String(value) : ''),
    onError: (_error, _offset, _length, line) => {
      throw refusal('broken-file', { format: 'JSON', line: line + 1 })
    },
  })
  return nodes[0] as JsonNode
}

// In one JSON value, a bracket never closes a line and opens the next without a comma between.
function joinJsonLines(json: string): string {
  const joined = /^\s*[[{].*[\]}] *\n/.test(json) ? json.replace(/([\]}])(?= *\n\s*[[{])/g, '$1,') : json
  return joined.length > json.length ? `[${joined}]` : json
}
