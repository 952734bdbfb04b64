import type { Column } from 'hangman-core/lists'
import type { Reading } from './reading.js'

/** Stands for the words' categories, where they come from no column. */
const CATEGORIES = -1
const MAX_LESSONS = 300

/** How the names of such a column begin, in the languages of the site. They are model-written. */
export const LESSON_NAME =
  /^(lesson|unit|uni[dé]|week|chap|cap[ií]t|kapitel|le[cçkz][cçijot]|li[çc][ãa]o|les$|sem[ae]|settim|woche|vecka|tydzie|rozdzia|hoofdstuk|modul|ders|ünite|hafta|урок|недел|тижд|раздел|розділ|μάθημα|ενότητα|εβδομάδα|שיעור|יחידה|שבוע)/i

/** One way to divide a list. */
interface Division {
  column: number
  /** Whether its heading says that it holds lessons. */
  isNamed: boolean
  /** The lesson of each word that was read. */
  lessonOf: readonly string[]
}

/** A lesson that is written only on its first row, as in a merged cell, goes on down to the next. */
function filledDown(cells: readonly string[]): readonly string[] {
  const written = cells.filter(Boolean)
  if (!cells[0] || new Set(written).size < written.length) return cells
  let last = ''
  return cells.map((cell) => (last = cell || last))
}

function divide(column: number, { name = '', role }: Partial<Column>, cells: readonly string[]): Division[] {
  const isNamed = LESSON_NAME.test(name)
  if (role === 'word' || (role === 'hint' && !isNamed)) return []
  const lessonOf = isNamed ? filledDown(cells) : cells
  const sizes = new Map<string, number>()
  for (const lesson of lessonOf) sizes.set(lesson, (sizes.get(lesson) ?? 0) + 1)
  const lessons = [...sizes].filter(([lesson]) => lesson)
  const divides =
    lessons.length > 1 && lessons.length <= MAX_LESSONS && (isNamed || lessons.some(([, size]) => size > 1))
  return divides ? [{ column, isNamed, lessonOf }] : []
}

/** The columns that divide a list into lessons, the likeliest first. */
export function divisionsOf({ words, columns, origins = [] }: Reading): Division[] {
  const categories = () => words.map(({ category = '' }) => category)
  if (!origins[0]?.cells.length) return divide(CATEGORIES, {}, categories())

  const cellsIn = (column: number) => origins.map(({ cells }) => cells[column] ?? '')
  const merit = ({ isNamed, column }: Division) => (isNamed ? 2 : Number(columns[column]?.role === 'category'))
  return columns
    .flatMap((column, position) => divide(position, column, cellsIn(position)))
    .sort((a, b) => merit(b) - merit(a))
}

/** The division by the chosen column, or else the likeliest. */
export function divisionOf(reading: Reading, column: number | undefined): Division | undefined {
  const divisions = divisionsOf(reading)
  return divisions.find((each) => each.column === column) ?? divisions[0]
}
