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

const NO_CHILDREN: readonly JsonNode[] = []

/** Parses JSON, or JSON Lines as one array. */
export function parseTree(json: string): JsonNode {
  const top: JsonNode[] = []
  const open = [top]
  let key = ''
  const add = (type: JsonNode['type'], line: number, text: string, children: readonly JsonNode[]) => {
    open.at(-1)?.push({ type, key, line: line + 1, text, children })
    key = ''
  }
  const begin = (type: JsonNode['type']) => (_offset: number, _length: number, line: number) => {
    if (open.length > MAX_DEPTH) throw refusal('nested-too-deep', { max: MAX_DEPTH })
    const children: JsonNode[] = []
    add(type, line, '', children)
    open.push(children)
  }
  visit(joinJsonLines(json), {
    onObjectBegin: begin('object'),
    onArrayBegin: begin('array'),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty: (name) => (key = name),
    onLiteralValue: (value: unknown, _offset, _length, line) =>
      add('value', line, typeof value === 'string' || typeof value === 'number' ? String(value) : '', NO_CHILDREN),
    onError: (_error, _offset, _length, line) => {
      throw refusal('broken-file', { format: 'JSON', line: line + 1 })
    },
  })
  return top[0] as JsonNode
}

// In one JSON value, a bracket never closes a line and opens the next without a comma between.
function joinJsonLines(json: string): string {
  const joined = /^\s*[[{].*[\]}] *\n/.test(json) ? json.replace(/([\]}])(?= *\n\s*[[{])/g, '$1,') : json
  return joined.length > json.length ? `[${joined}]` : json
}
