import { contentOf, rowOf, type Row } from '../lists/row.js'
import { newId } from '../lists/saved-list.js'
import { divisionOf, LESSON_NAME } from './lessons.js'
import { roleColumnsOf, type Reading } from './reading.js'

/** A row with a new id for each word that was read. */
export function rowsOf(reading: Reading, lessonColumn: number | undefined): Row[] {
  const prefix = newId()
  const lessons = divisionOf(reading, lessonColumn)?.lessonOf ?? []
  const heading = reading.columns[roleColumnsOf(reading.columns).category ?? -1]?.name
  return reading.words.map((word, index) => {
    const row = rowOf(`${prefix}-${index}`, word, lessons[index])
    // A bare "2" tells a pupil nothing. Under a heading it becomes "Week 2".
    const isLesson = row.category === row.lesson || LESSON_NAME.test(heading ?? '')
    const isNumber = isLesson && /^[\d\s.,/-]+$/.test(row.category)
    return isNumber ? { ...row, category: heading ? `${heading} ${row.category}` : '' } : row
  })
}

/**
 * Puts a new reading of a source in the place of the last one. A row that is read the same as before keeps its id and
 * its edits, and rows from elsewhere stay where they are.
 *
 * @param isSameSheet - A word on another sheet is another word, however alike.
 * @returns The table, the new reading's rows under their ids in it, and the edited rows that it no longer has.
 */
export function replaceRows(
  table: readonly Row[],
  before: readonly Row[],
  after: readonly Row[],
  isSameSheet: boolean,
) {
  const inTable = new Map(table.map((row) => [row.id, row]))
  const unmatched = new Map<string, Row[]>()
  for (const row of before.toReversed()) {
    const content = contentOf(row)
    if (!unmatched.has(content)) unmatched.set(content, [])
    unmatched.get(content)?.push(row)
  }
  const read = after.map((row) => (isSameSheet && unmatched.get(contentOf(row))?.pop()) || row)
  const lost = [...unmatched.values()].flat().flatMap((row) => {
    const now = inTable.get(row.id)
    return now && contentOf(now) !== contentOf(row) ? now : []
  })

  const ids = new Set(before.map(({ id }) => id))
  const first = table.findIndex(({ id }) => ids.has(id))
  const others = table.filter(({ id }) => !ids.has(id))
  const place = first < 0 ? others.length : first
  const rows = [...others.slice(0, place), ...read.map((row) => inTable.get(row.id) ?? row), ...others.slice(place)]
  return { rows, read, lost }
}
