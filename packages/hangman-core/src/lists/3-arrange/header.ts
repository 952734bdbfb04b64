import { SAMPLE_SIZE, caseOf, wordCount } from '../evidence.js'
import { notice } from '../notices.js'
import { MAX_COLUMNS, type Report, type Row, type Table, excerpt, filled, skip } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isTitle, strictKindOf } from '../vocabulary/recognise.js'
import { isSameName } from './columns.js'
import { type Confidence, judgeHeader, namesColumns } from './judge-header.js'

/** How many rows at the top may be titles or the header. */
const TOP = 12

interface Header {
  index: number
  confidence: Confidence
  /** The first of the titles above it. */
  start: number
  /** A title that looks like an entry. */
  doubt?: Row
}

/** Splits the rows at each header, and leaves out the titles above it. */
export function splitTables(table: Table, options: ReadOptions, report: Report): Table[] {
  const { rows } = table
  const first = findFirstHeader(rows, options)
  const headers = [...(first ? [first] : []), ...findLaterHeaders(rows, first)]
  // A section that starts above the header and never ends is one more title.
  if (first && rows.at(-1)?.group === rows[first.index]?.group) for (const row of rows) row.group = undefined

  const tables = headers.map(({ index, confidence, start, doubt }, at): Table => {
    const header = rows[index] as Row
    for (const row of rows.slice(start, confidence === 'sure' ? index : index + 1))
      skip(report, row, notice('not-an-entry'))
    const guessed = doubt ?? (confidence === 'guess' ? header : undefined)
    if (guessed)
      report.warnings.push(notice('guessed-heading', { line: guessed.line, sample: excerpt(guessed.text.trim()) }))
    const names = confidence === 'guess' && isOnlyTitle(filled(header)) ? undefined : header.cells.slice(0, MAX_COLUMNS)
    return { ...table, rows: rows.slice(index + 1, headers[at + 1]?.start), names, headerLine: header.line }
  })
  return first ? tables : [{ ...table, rows: rows.slice(0, headers[0]?.start) }, ...tables]
}

/** "Unit 3 – Food" has the separator of the lines under it, but names no columns. */
const isOnlyTitle = ([first = '', ...others]: string[]) =>
  isTitle(first) &&
  caseOf(first) !== 'lower' &&
  strictKindOf(first) !== 'word' &&
  !others.some((name) => strictKindOf(name) || (isTitle(name) && /\d/.test(name)))

const bodyUnder = (rows: Row[], index: number) => rows.slice(index + 1, index + 51)

/** Each row is judged by the rows under it alone. Of several that pass, the last of the surest is the header. */
function findFirstHeader(rows: Row[], options: ReadOptions): Header | undefined {
  const top = rows.slice(0, TOP)
  const asked = [options.wordColumn, options.hintColumn, options.categoryColumn].filter(
    (name) => typeof name === 'string',
  )
  let found: Header | undefined
  let rankToBeat = 0
  for (const [index, row] of top.entries()) {
    const cells = filled(row)
    const body = bodyUnder(rows, index)
    const isAsked = cells.some((cell) => asked.some((name) => isSameName(cell, name)))
    const confidence = isAsked ? 'sure' : judgeHeader(row, body)
    if (!confidence) continue
    const rank = isAsked ? 4 : confidence === 'sure' ? 2 + Number(namesColumns(cells)) : 1
    const entries = top.slice((found?.index ?? -1) + 1, index).filter((above) => isEntry(above, body))
    // A title can look like an entry, but only known names say that it is none. Many such rows are a table of their own.
    const isNamed = isAsked || (rank > 1 && cells.filter((cell) => cell.length > 2 && strictKindOf(cell)).length > 1)
    if (rank < rankToBeat || (entries.length > 0 && (!isNamed || rankToBeat > 1 || entries.length > 3))) continue
    if (found && rank === 1 && isEntry(row, body) && !hasTitleCell(top[found.index] as Row)) continue
    found = { index, confidence, start: 0, doubt: isAsked ? undefined : entries[0] }
    rankToBeat = rank
  }
  return found
}

const hasTitleCell = (row: Row) =>
  filled(row).some((cell) => caseOf(cell) !== 'lower' && (isTitle(cell) || /\d|:$/.test(cell)))
const styleOf = (cells: string[]) => cells.map((cell) => (/^\d/.test(cell) ? 'number' : caseOf(cell))).join()

/** Whether a row is written as entries are, where a title has capitals, a number or a word such as "list". */
function isEntry(row: Row, body: Row[]): boolean {
  const cells = filled(row)
  const [first = ''] = cells
  if (hasTitleCell(row) || (cells.length === 1 && wordCount(first) > 1)) return false
  return /^\p{Ll}/u.test(first) || body.some((other) => styleOf(filled(other)) === styleOf(cells))
}

/** A further table starts after a gap or a title, or with a name that the first header has. */
function findLaterHeaders(rows: Row[], first?: Header): Header[] {
  const firstRow = first && rows[first.index]
  const names = new Set(firstRow?.cells)
  const headers: Header[] = []
  for (let index = (first?.index ?? 0) + 1; index < rows.length; index++) {
    const [above, row] = [rows[index - 1] as Row, rows[index] as Row]
    if (row.cells.length < 2) continue
    const isApart = row.line - above.line > 1 || row.group !== above.group
    if (!isApart && above.cells[1] && !names.has(row.cells[0] ?? '')) continue
    const cells = filled(row)
    if (cells.length < 2) continue
    const mayBeGuessed = first && isApart && index < SAMPLE_SIZE && rows[index + 1]?.line === row.line + 1
    const isGuessed = mayBeGuessed && /^\p{Lu}/u.test(cells[0] ?? '') && judgeHeader(row, bodyUnder(rows, index))
    const confidence = row.text === firstRow?.text || namesColumns(cells) ? 'sure' : isGuessed && 'guess'
    if (!confidence) continue
    const end = (headers.at(-1) ?? first)?.index ?? 0
    let start = index
    while (start - 1 > end && index - start < TOP && isTitleRow(rows[start - 1] as Row, rows[start - 2])) start--
    headers.push({ index, confidence, start })
  }
  return headers
}

/** Between two tables, a lone cell is the last word of the one above unless a gap or its wording says otherwise. */
function isTitleRow(row: Row, above?: Row): boolean {
  const cells = filled(row)
  if (/^\p{Ll}/u.test(cells[0] ?? '')) return false
  return (
    isTitle(cells[0] ?? '') || (cells.length === 1 && (row.cells.length === 1 || row.line - (above?.line ?? 0) > 1))
  )
}
