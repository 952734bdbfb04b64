import { isMarked } from '../2-parse/text/markers.js'
import { SAMPLE_SIZE, caseOf, share, wordCount } from '../evidence.js'
import { notice } from '../notices.js'
import { type Report, type Row, type Table, excerpt, filled, skip } from '../table.js'
import { isTitle, isTopic } from '../vocabulary/recognise.js'

const textOf = (row: Row) => excerpt(row.cells[0]?.trim() ?? '')
const isNamed = (row: Row) => isTopic(textOf(row)) || isTitle(textOf(row))
const isAlone = (row: Row) => row.cells.every((cell, column) => column === 0 || !cell.trim())

/** The ways in which a heading can differ from entries. A weak style also needs a blank line or a known name. */
const STYLES: { marks: (row: Row) => boolean; isWeak?: boolean }[] = [
  { marks: (row) => !isMarked(row.text) },
  { marks: (row) => !/^(\t| {2})/.test(row.text) },
  { marks: (row) => !/^\s/.test(row.text), isWeak: true },
  { marks: isAlone, isWeak: true },
  { marks: (row) => caseOf(textOf(row)) === 'upper', isWeak: true },
  { marks: (row) => caseOf(textOf(row)) !== 'lower', isWeak: true },
]

/** Finds titles and section headings by their formatting, removes them from the rows, and warns. */
export function takeHeadings(table: Table, report: Report): Table {
  const { rows } = table
  const [first] = rows
  const mayHaveHeadings = table.separator && (!table.names || table.names.length > 1) && rows.length > 2
  if (!first || !mayHaveHeadings || !isAlone(first)) return table

  const titles = table.names ? 0 : countTitles(rows)
  const isHeading = findStyle(rows) ?? ((_: Row, index: number) => index < titles)
  if (!isHeading(first, 0)) return table
  report.warnings.push(notice('guessed-heading', { line: first.line, sample: textOf(first) }))
  const hasSections = rows.some((row, index) => index > Math.max(1, titles - 1) && isHeading(row, index))
  let group: string | undefined
  const entries = rows.filter((row, index) => {
    row.group ??= group
    if (!isHeading(row, index)) return true
    if (hasSections) group = textOf(row)
    skip(report, row, notice('not-an-entry'))
    return false
  })
  return { ...table, rows: entries }
}

function findStyle(rows: Row[]): ((row: Row, index: number) => boolean) | undefined {
  const sample = rows.slice(0, SAMPLE_SIZE)
  const isSetApart = (row: Row, index: number) => row.line - (rows[index - 1]?.line ?? row.line) > 1
  for (const { marks, isWeak } of STYLES) {
    const isHeading = (row: Row, index: number) =>
      marks(row) && isAlone(row) && (!isWeak || index === 0 || isSetApart(row, index) || isNamed(row))
    const count = sample.filter(isHeading).length
    const isRare = share(sample, marks) < (isWeak ? 0.4 : 0.5) && count > 0.7 * sample.filter(marks).length
    if (isRare && count > (isWeak ? 1 : 0) && isHeading(rows[0] as Row, 0)) return isHeading
  }
  return undefined
}

/** Counts the title lines. Several lines count if they have no hints, a gap follows, and most rows below have hints. */
function countTitles(rows: Row[]): number {
  const count = rows.findIndex((row) => !isAlone(row))
  const body = rows.slice(count, count + SAMPLE_SIZE)
  const isApart = (body[0]?.line ?? 0) - (rows[count - 1]?.line ?? 0) > 1
  const areTitles = count > 1 && count <= Math.min(5, body.length) && isApart && share(body, isAlone) < 0.2
  const areCapitalised = rows.slice(0, count).every((row) => !/^\p{Ll}/u.test(textOf(row)))
  return areTitles && areCapitalised ? count : Number(hasTitle(rows))
}

function hasTitle(rows: Row[]): boolean {
  const [first, second, third] = rows as [Row, Row, Row]
  const body = rows.slice(1, SAMPLE_SIZE + 1)
  const title = textOf(first)
  const isSetApart = second.line - first.line > third.line - second.line
  const areSplit = share(body, (row) => filled(row).length > 1) > 0.8
  const areWords = share(body, (row) => wordCount(textOf(row)) === 1) > 0.8
  const hasOtherCase = share(body, (row) => caseOf(textOf(row)) === caseOf(title)) < 0.2
  if (isTitle(title)) return areSplit || areWords || isSetApart
  if (isTopic(title)) return areSplit || hasOtherCase || isSetApart
  if (!isSetApart) return areSplit ? wordCount(title) > 2 : areWords && wordCount(title) > 5
  return hasOtherCase || (wordCount(title) > 1 && (areSplit || areWords))
}
