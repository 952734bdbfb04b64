import { SAMPLE_SIZE, caseOf, wordCount } from '../evidence.js'
import { notice } from '../notices.js'
import { MAX_COLUMNS, MAX_TITLES, type Report, type Row, type Table, excerpt, filled, skip } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isNumberedTitle, isTitle, strictKindOf } from '../vocabulary/recognise.js'
import { isSameName } from './columns.js'
import { type Confidence, judgeHeader, namesColumns } from './judge-header.js'

/** A header's row, the row where its titles `start`, and a title that looks like an entry. */
type Header = { index: number; confidence: Confidence; start: number; doubt?: Row }
type Found = Header & { rank: number; cells: string[] }

const bodyUnder = (rows: Row[], index: number) => rows.slice(index + 1, index + 51)
const isSmall = (cell = '') => /^\p{Ll}/u.test(cell)
const isTitleCell = (cell: string) => caseOf(cell) !== 'lower' && (isTitle(cell) || /\d|:/.test(cell))
const styleOf = (cells: string[]) =>
  cells.map((cell) => (/^\d/.test(cell) ? 'number' : isTitleCell(cell) ? 'title' : caseOf(cell))).join()
const isStyledLike = (cells: string[], body: Row[]) => body.some((row) => styleOf(filled(row)) === styleOf(cells))

/** Splits the rows at each header, and leaves out the titles above it. */
export function splitTables(table: Table, options: ReadOptions, report: Report): Table[] {
  const { rows } = table
  const first = findFirstHeader(rows, options)
  const headers = [...(first ? [first] : []), ...findLaterHeaders(rows, first)]
  // A section that starts above the header and never ends is one more title.
  const isTitled = first && rows.slice(first.index).every(({ group }) => group === rows[first.index]?.group)
  if (isTitled) for (const row of rows) row.group = undefined

  const tables = headers.map(({ index, confidence, start, doubt }, at): Table => {
    const header = rows[index] as Row
    const listed = rows.slice(start, confidence === 'sure' ? index : index + 1)
    for (const row of listed) skip(report, row, notice('not-an-entry'))
    const { line = 0, text } = doubt ?? (confidence === 'guess' ? header : undefined) ?? {}
    const isWarned = report.warnings.at(-1)?.code === 'guessed-heading'
    if (text && !isWarned) report.warnings.push(notice('guessed-heading', { line, sample: excerpt(text.trim()) }))
    const names = confidence === 'guess' && isOnlyTitle(filled(header)) ? undefined : header.cells.slice(0, MAX_COLUMNS)
    return { ...table, rows: rows.slice(index + 1, headers[at + 1]?.start), names, headerLine: header.line }
  })
  return first ? tables : [{ ...table, rows: rows.slice(0, headers[0]?.start) }, ...tables]
}

/** "Unit 3 – Food" has the separator of the lines under it, but names no columns. */
function isOnlyTitle([first = '', ...others]: string[]): boolean {
  const areNames = strictKindOf(first) === 'word' || others.some((name) => strictKindOf(name) || isNumberedTitle(name))
  return isTitle(first) && caseOf(first) !== 'lower' && !areNames
}

/** Each row is judged by the rows under it alone. Of several that pass, the last of the surest is the header. */
function findFirstHeader(rows: Row[], { wordColumn, hintColumn, categoryColumn }: ReadOptions): Header | undefined {
  const top = rows.slice(0, MAX_TITLES)
  const asked = [wordColumn, hintColumn, categoryColumn].filter((name) => typeof name === 'string')
  const isAsked = (row?: Row) => row && filled(row).some((cell) => asked.some((name) => isSameName(cell, name)))
  let found: Found | undefined
  for (const [index, row] of top.entries()) {
    const [cells, body] = [filled(row), bodyUnder(rows, index)]
    const confidence = judgeHeader(row, body)
    if (!confidence) continue
    const rank = confidence === 'sure' ? 2 + Number(namesColumns(cells)) : 1
    const between = top.slice((found?.index ?? -1) + 1, index)
    // A title can look like an entry, and only known names say that it is none. Many such rows are a table of their own.
    const entries = between.filter((above) => isEntry(filled(above), body))
    const known = cells.filter((cell) => cell.length > 2 && strictKindOf(cell)).length
    const isInList = entries.some((above) => isSmall(above.cells[0]) && isStyledLike(filled(above), body))
    const standsOut = body.length > 1 && cells.some(strictKindOf) && !isStyledLike(cells, body) && !isInList
    const areKnown = rank > 2 || (rank > 1 && known > 1) || standsOut
    if (entries.length > (areKnown && (!found || found.rank < 2 || mayBeTitle(found)) ? 3 : 0)) continue
    const next = { index, confidence, start: 0, doubt: entries[0], rank, cells }
    if (!found || replaces(next, found, between.map(filled), body)) found = next
  }
  const index = found && isAsked(top[found.index]) ? found.index : top.findIndex(isAsked)
  return index < 0 ? found : { index, confidence: 'sure', start: 0 }
}

const mayBeTitle = ({ rank, cells }: Found) => cells.some(isTitleCell) || (rank < 2 && !cells.some(strictKindOf))

/** Whether a row is the header, and the one above it that also passed is a title. */
function replaces({ rank, cells, confidence }: Found, above: Found, between: string[][], body: Row[]): boolean {
  const [first = []] = between
  const alike = between.filter((row) => row.length === above.cells.length && styleOf(row) === styleOf(first))
  if (alike.length > (mayBeTitle(above) ? 2 : 1)) return false
  if (above.cells.some(isTitleCell)) return rank >= above.rank || (cells.some(strictKindOf) && !isSmall(cells[0]))
  return rank >= above.rank && (rank > 1 || (confidence === 'likely' && !isSmall(cells[0])) || !isEntry(cells, body))
}

/** Whether a row is written as entries are, where a title has capitals, a number or a word such as "list". */
function isEntry(cells: string[], body: Row[]): boolean {
  if (cells.length === 1 && wordCount(cells[0] ?? '') > 1) return false
  if (!isSmall(cells[0]) && body.length > 1 && body.every((row) => filled(row).length < cells.length)) return false
  const isPlain = cells.some(isSmall) && !cells.some(isTitleCell)
  return isPlain || isStyledLike(cells, body)
}

/** A further table starts after a gap or a title, or with a name that the first header has. */
function findLaterHeaders(rows: Row[], first?: Header): Header[] {
  const firstRow = first && rows[first.index]
  const headers: Header[] = []
  const isApart = (at: number) => rows[at]?.line !== (rows[at - 1]?.line ?? 0) + 1
  // Between two tables, a lone cell is the last word of the one above unless a gap or its wording says otherwise.
  function isTitleAt(at: number): boolean {
    const [text = '', more] = filled(rows[at] as Row)
    return !isSmall(text) && (isTitle(text) || (!more && (rows[at]?.cells.length === 1 || isApart(at))))
  }
  for (const [index, row] of rows.entries()) {
    const end = (headers.at(-1) ?? first)?.index ?? 0
    if (index <= end || row.cells.length < 2 || (headers.length >= SAMPLE_SIZE && row.text !== firstRow?.text)) continue
    const isStart = isApart(index) || (index < SAMPLE_SIZE && isTitleAt(index - 1))
    if (!isStart && !firstRow?.cells.includes(row.cells[0] ?? '')) continue
    const cells = filled(row)
    const isKnown = cells.length > 1 && (row.text === firstRow?.text || namesColumns(cells))
    const mayBeGuessed = first && isStart && !isApart(index + 1) && index < SAMPLE_SIZE && cells.length > 1
    const judged = mayBeGuessed && judgeHeader(row, bodyUnder(rows, index))
    if (!isKnown && judged !== 'sure' && (!judged || isSmall(cells[0]))) continue
    let start = index
    while (start - 1 > end && index - start < MAX_TITLES && isTitleAt(start - 1)) start--
    headers.push({ index, confidence: isKnown && first ? 'sure' : 'guess', start })
  }
  return headers
}
