import { MAX_COLUMNS, type Row, type Table } from '../../table.js'
import { type NameKind, kindOf } from '../../vocabulary/recognise.js'

/** An entry found in JSON: a word and a hint by position, fields by name, or both. */
export interface Item extends Omit<Row, 'text'> {
  fields?: { key: string; text: string }[]
  isRow?: boolean
}

/** Lines the entries up in columns, one for each key. */
export function tabulate(items: Item[]): Table {
  const names: string[] = []
  const columns = new Map<string, number>()
  function columnOf(key: string): number | undefined {
    const id = key.toLowerCase()
    if (!columns.has(id) && names.length < MAX_COLUMNS) columns.set(id, names.push(key) - 1)
    return columns.get(id)
  }

  for (const { fields } of items) fields?.forEach(({ key }) => columnOf(key))
  if (names.length === 0) {
    // Only an array of rows can start with a header.
    const hasRows = items[0]?.isRow
    return { rows: items.map((item) => toRow(item, item.cells)), names: hasRows ? undefined : [] }
  }

  const named = (...kinds: NameKind[]) => kinds.flatMap((kind) => names.filter((name) => kindOf(name) === kind))[0]
  const keys = [named('word', 'answer', 'name') ?? 'word', named('hint', 'meaning') ?? 'hint']
  const rows = items.map((item) => {
    const cells: string[] = []
    const put = (key: string | undefined, text: string) => {
      const column = key === undefined ? undefined : columnOf(key)
      if (column === undefined) return
      while (cells.length < column) cells.push('')
      cells[column] = text
    }
    item.cells.forEach((text, index) => put(keys[index], text))
    item.fields?.forEach(({ key, text }) => put(key, text))
    return toRow(item, cells)
  })
  return { rows, names }
}

const toRow = ({ line, group }: Item, cells: string[]): Row => ({
  line,
  text: cells.filter(Boolean).join(', '),
  cells,
  group,
})
