import { visit } from 'jsonc-parser'
import { refusal } from '../../notices.js'
import { MAX_DEPTH } from '../../table.js'

/** A JSON value with its line. Keys keep their order and their repeats, and `__proto__` is a key like any other. */
export interface JsonNode {
  type: 'array' | 'object' | 'value'
  /** Its key in the parent object, or empty. */
  key: string
  line: number
  /** A string or number as text. Empty for other values. */
  text: string
  children: readonly JsonNode[]
}

/** How many children to sample when guessing the shape of an object or array. */
export const FEW = 40

export const isValue = (node: JsonNode): boolean => node.type === 'value'

/** Whether a node is an array of primitive values. */
export const isRow = (node: JsonNode): boolean => node.type === 'array' && node.children.every(isValue)

/** The first text in a node, since a field such as `hints` or `meanings` may hold several. */
export function textOf({ children, text }: JsonNode): string {
  const inner = children.find((child) => /^(definition|meaning|text)s?$/.test(child.key)) ?? children[0]
  return inner ? textOf(inner) : text
}

/** Parses JSON, or JSON Lines as one array. */
export function parseTree(json: string): JsonNode {
  // `nodes` is a stack of the open containers and their children. `starts` has the index of each one's first child.
  const nodes: JsonNode[] = []
  const starts: number[] = []
  let key = ''
  const add = (type: JsonNode['type'], line: number, text = '') => {
    nodes.push({ type, key, line: line + 1, text, children: [] })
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

// Detect JSON Lines: a line ends with a closing bracket, and the next starts with an opening one.
function joinJsonLines(json: string): string {
  const joined = /^\s*[[{].*[\]}] *\n/.test(json) ? json.replace(/([\]}])(?= *\n\s*[[{])/g, '$1,') : json
  return joined.length > json.length ? `[${joined}]` : json
}

const DECLARATION =
  /^(?:export default|(?:export )?(?:const |let |var )?[\w.]+(?:: ?[\w<>[\]]+)? ?=)\s*(?=[[{]\s*[\w$]*:?\s*["'[{#/])/
const STRING_OR_LAST_COMMA = /"(?:[^"\\]|\\.){0,2000}"?|,(?=\s*[\]}])/g
const CODE_TOKEN = /(["'])((?:(?!\1)[^\\\n]|\\.){0,2000})\1?|(#|\/\/).*|([\w$]+)( ?:)?/g

/** Extracts the JSON from a text and keeps its line numbers. Returns `undefined` if the text is not JSON. */
export function findJson(text: string): string | undefined {
  const start = Math.max(0, text.search(/^[ \t]{0,200}(?!#|\/\/)\S/m))
  const body = text.slice(start).trim()
  const blankLines = () => text.slice(0, start).replace(/[^\n]+/g, '')

  const declaration = DECLARATION.exec(body.slice(0, 200))?.[0]
  if (declaration) return blankLines() + literalToJson(body.slice(declaration.length))
  // These are not JSON: the section "[Animals]", the tick box "[ ] cat" and the cloze "{{c1::".
  return /^\{(?!\{)|^\[(?! \] )(\s*["'[\]{]|\s*\n|\s*$|[^\]\n]*\]$)/.test(body) ? blankLines() + body : undefined
}

/** Converts a JavaScript or Python literal to JSON: single quotes, bare keys, comments and a final semicolon. */
function literalToJson(code: string): string {
  const json = code.replace(CODE_TOKEN, (token, quote: string, text: string, comment: string, key: string, colon) => {
    if (quote === "'") return `"${text.replace(/\\.|"/g, (char) => ({ "\\'": "'", '"': '\\"' })[char] ?? char)}"`
    return comment ? '' : colon ? `"${key}":` : token
  })
  return json.replace(STRING_OR_LAST_COMMA, (token) => (token === ',' ? '' : token)).replace(/;$/, '')
}
