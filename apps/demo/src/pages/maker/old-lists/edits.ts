import { alphabetFor } from 'hangman-core/alphabets'
import { annotated, rowOf, type Row } from '../lists/row.js'
import { ROLES } from '../reading/input.js'
import { divisionOf } from '../reading/lessons.js'
import { roleColumnsOf, type Reading } from '../reading/reading.js'
import { likenessOf } from '../table/repeats.js'
import type { Edit, OldList } from './old-list.js'

const SAMPLE_SIZE = 200

const isAdded = ({ key }: Edit) => /^\+\d+$/.test(key)

/** Version 1 set a text apart from the same text before it with a number on a line of its own. */
function positionsOf(texts: readonly string[]): Map<string | undefined, number> {
  const counts = new Map<string, number>()
  return new Map(
    texts.map((text, position) => {
      const count = (counts.get(text) ?? 0) + 1
      counts.set(text, count)
      return [count === 1 ? text : `${text}\n${count}`, position]
    }),
  )
}

/**
 * The edits whose word is in another column than the one that the reader now takes the words from. They do not tell
 * which column version 1 took for the whole list: a teacher edits the very rows that were misread.
 */
function misfitsOf(edits: readonly Edit[], { words, origins = [] }: Reading): Edit[] {
  const positions = positionsOf(origins.map(({ text }) => text))
  return edits.filter(({ entry, key }) => {
    const position = positions.get(entry) ?? -1
    const word = words[position]
    return word && annotated(word) !== key && origins[position]?.cells.includes(key)
  })
}

/** Finds each edit's row as version 1 did: by the whole entry, or else by the word. */
function place(edits: readonly Edit[], { words, origins = [] }: Reading): Map<number, Edit> {
  const placed = new Map<number, Edit>()
  const marks = { entry: origins.map(({ text }) => text), key: words.map(annotated) }
  let waiting = edits
  for (const mark of ['entry', 'key'] as const) {
    const positions = positionsOf(marks[mark])
    waiting = waiting.filter((edit) => {
      const position = positions.get(edit[mark])
      return position === undefined || placed.has(position) || !placed.set(position, edit)
    })
  }
  return placed
}

/**
 * The rows that a draft showed. One from its source has its position as its id. An edit, or an edited cell, that has no
 * place in this reading becomes a row of its own that is struck out, and counts among the `strayEdits`.
 *
 * @param isGuessed - Whether the columns were left to the reader, which may now guess others.
 */
export function rowsOfDraft(
  { edits: saved, lessons: ticks, rules }: OldList['draft'],
  reading: Reading,
  isGuessed: boolean,
) {
  const edits = saved.filter((edit) => edit !== null)
  const changed = edits.filter((edit) => !isAdded(edit))
  const misfits = isGuessed ? misfitsOf(changed, reading) : []
  const placed = place(
    changed.filter((edit) => !misfits.includes(edit)),
    reading,
  )
  const columns = roleColumnsOf(reading.columns)
  const division = divisionOf(reading, ticks.column)
  const lessonOf = division?.lessonOf ?? []
  const lessons = division?.column === ticks.column ? ticks.chosen.filter((name) => lessonOf.includes(name)) : []

  function edited(row: Row, { changes, cells, removed }: Edit, usesCells = true): Row {
    const next = { ...row, ...changes, removed }
    for (const role of usesCells ? ROLES : []) next[role] = cells[columns[role] ?? -1] ?? next[role]
    return next
  }

  // Version 1 left out a repeat even after its first row was mended or removed.
  const { lang } = alphabetFor(reading.words.slice(0, SAMPLE_SIZE))
  const firsts = new Map<string, number>()
  const rows = reading.words.map((word, position) => {
    const [row, edit] = [rowOf(`${position}`, word, lessonOf[position]), placed.get(position)]
    const next = edit ? edited(row, edit) : row
    if (lessons.length > 0 && !lessons.includes(row.lesson)) return next
    const likeness = likenessOf(word, lang, rules.repeats)
    const first = firsts.get(likeness)
    if (first === undefined) firsts.set(likeness, position)
    return first !== undefined && (edit || placed.has(first)) ? { ...next, removed: true } : next
  })

  // A row that was added was played with any lesson.
  const blank = (id: string, word = '') => rowOf(id, { word }, lessons[0])
  const added = edits
    .filter(isAdded)
    .map((edit, index) => edited(blank(`added-${index}`), edit, Boolean(edit.cells[columns.word ?? -1])))

  const [inPlace, usedColumns] = [new Set(placed.values()), Object.values(columns).map(String)]
  const strays = edits.flatMap((edit, index) => {
    const fits = misfits.length === 0
    const cells = Object.entries(edit.cells).flatMap(([column, text]) =>
      fits && usedColumns.includes(column) ? [] : text || [],
    )
    if (isAdded(edit) || (inPlace.has(edit) && cells.length === 0)) return []
    const row = edited(blank(`stray-${index}`, edit.key.replace(/\n\d+$/, '')), edit, fits)
    return { ...row, hint: [row.hint, ...cells].filter(Boolean).join(' / '), removed: true }
  })
  return { rows: [...rows, ...added, ...strays], lessons, strayEdits: strays.length }
}
