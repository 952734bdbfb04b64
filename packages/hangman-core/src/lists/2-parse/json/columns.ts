import { MAX_COLUMNS, type Row, type Table } from '../../table.js'
import { type NameKind, kindOf } from '../../vocabulary/recognise.js'

interface Field {
  key: string
  text: string
}

/** An entry found in JSON: a word and its hint in `cells`, fields by name, or both. */
export interface Item extends Row {
  fields?: readonly Field[]
}

/** Lines the entries up in columns, one for each key. */
export function alignFields(items: Item[]): Table {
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
  const toFields = (cells: string[]) =>
    cells.slice(0, keys.length).map((text, index) => ({ key: keys[index] ?? '', text }))
  for (const item of items) {
    const { cells, fields = [] } = item
    item.cells = toCells(cells.length > 0 ? [...toFields(cells), ...fields] : fields, columnOf)
    item.text = item.cells.find(Boolean) ?? ''
  }
  return { rows: items, names }
}

function toCells(fields: readonly Field[], columnOf: (key: string) => number): string[] {
  const width = fields.reduce((most, { key }) => Math.max(most, columnOf(key) + 1), 0)
  const cells = Array<string>(width).fill('')
  for (const { key, text } of fields) if (columnOf(key) >= 0) cells[columnOf(key)] = text
  return cells
}
