import type { Word } from 'hangman-core'
import type { Column, ColumnRole, Notice } from 'hangman-core/lists'
import { ROLES, type Edit } from './draft.js'
import { FIELDS, textsOf, wordOf, type Texts } from './fields.js'
import type { Reading } from './reading.js'

/** The column that each role is read from, where it has one to itself. */
export type RoleColumns = Partial<Record<ColumnRole, number>>

/** One row of the preview. */
export interface Row extends Pick<Edit, 'key' | 'entry'> {
  /** Where it is in the source. A row that was added is nowhere. */
  line?: number
  /** As it was read. A row that was added has none. */
  original?: Word
  columns: RoleColumns
  /** The edit that belongs to it. */
  edit?: Edit
  /** With the teacher's changes. */
  word: Word
  edited: boolean
  removed: boolean
  /** Why it is left out of the game. */
  flag?: Notice
}

const isAdded = (key: string) => /^\+\d+$/.test(key)

/** Which column has each role. Where each column is a category, all of them hold words, and none has that role. */
export function roleColumnsOf(columns: readonly Column[]): RoleColumns {
  const found: RoleColumns = {}
  for (const role of ROLES) {
    const [only, second] = columns.flatMap((column, position) => (column.role === role ? position : []))
    if (only !== undefined && second === undefined) found[role] = only
  }
  return found
}

/** A row to add to the list. */
export function newRow(edits: readonly Edit[], columns: RoleColumns): Row {
  const last = Math.max(0, ...edits.flatMap(({ key }) => (isAdded(key) ? Number(key) : [])))
  return { key: `+${last + 1}`, columns, word: { word: '' }, edited: false, removed: false }
}

/** Sets a text apart from the same text before it. */
function numbering(): (text: string) => string {
  const counts = new Map<string, number>()
  return (text) => {
    const count = (counts.get(text) ?? 0) + 1
    counts.set(text, count)
    return count === 1 ? text : `${text}\n${count}`
  }
}

function rowsOf({ words, origins }: Reading, columns: RoleColumns): Row[] {
  const [keyOf, entryOf] = [numbering(), numbering()]
  return words.map((word, index) => {
    const origin = origins?.[index]
    const key = keyOf(word.annotation ? `${word.word} (${word.annotation})` : word.word)
    const place = { key, entry: origin && entryOf(origin.text), line: origin?.line ?? index + 1 }
    return { ...place, original: word, columns, word, edited: false, removed: false }
  })
}

function withEdit(row: Row, edit: Edit): Row {
  const { original, columns } = row
  const changes: Partial<Texts> = { ...edit.changes }
  const cellOf = (role: ColumnRole) => edit.cells[columns[role] ?? -1]
  // A row that was added with one cell has no other to swap it for.
  if (original || cellOf('word')) {
    for (const role of ROLES) if (cellOf(role) !== undefined) changes[role] = cellOf(role)
  }
  const word = wordOf({ ...textsOf(original), ...changes })
  return { ...row, edit, word, edited: Object.keys(changes).length > 0, removed: edit.removed }
}

/**
 * A row for each word that was read, in its order, then those that were added; and the edits whose row is not in the
 * list as it is read now. An edit finds its row by the whole entry, which other columns leave as it is, or else by the
 * word, which outlasts a change to the rest of its line.
 */
export function applyEdits(reading: Reading, edits: readonly Edit[]): { rows: Row[]; waiting: Edit[] } {
  const columns = roleColumnsOf(reading.columns)
  const rows = rowsOf(reading, columns)
  let waiting = edits.filter(({ key }) => !isAdded(key))
  for (const mark of ['entry', 'key'] as const) {
    if (waiting.length === 0) break
    const places = new Map(rows.map((row, place) => [row[mark], place]))
    waiting = waiting.filter((edit) => {
      const place = edit[mark] === undefined ? -1 : (places.get(edit[mark]) ?? -1)
      const row = rows[place]
      if (!row || row.edit) return true
      rows[place] = withEdit(row, edit)
      return false
    })
  }
  const blank = newRow([], columns)
  const added = edits.filter(({ key }) => isAdded(key)).map((edit) => withEdit({ ...blank, key: edit.key }, edit))
  return { rows: [...rows, ...added], waiting }
}

/** Only what differs is kept, and under its column if it has one, so that it goes wherever that column goes. */
function editOf({ key, entry, original, columns, edit, word, removed }: Row): Edit {
  const [before, after] = [textsOf(original), textsOf(word)]
  const differing = FIELDS.filter((field) => after[field] !== before[field])
  const changes: Partial<Texts> = Object.fromEntries(differing.map((field) => [field, after[field]]))
  const cells = { ...edit?.cells }
  for (const role of ROLES) {
    const column = columns[role]
    if (column === undefined) continue
    const text = changes[role]
    if (text === undefined) delete cells[column]
    else cells[column] = text
    // A row that was added has nothing else to fall back on when its columns lose their roles.
    if (original) delete changes[role]
  }
  return { key, entry, changes, cells, removed }
}

/** The edits after a row has become this. */
export function withRow(edits: readonly Edit[], row: Row): Edit[] {
  const edit = editOf(row)
  const hasChanges = Object.keys(edit.changes).length > 0
  const matters = hasChanges || (row.original && (edit.removed || Object.keys(edit.cells).length > 0))
  const { key, entry } = row.edit ?? row
  const place = edits.findIndex((other) => other.key === key && other.entry === entry)
  const kept = matters ? [edit] : []
  return place < 0 ? [...edits, ...kept] : edits.flatMap((other, index) => (index === place ? kept : other))
}
