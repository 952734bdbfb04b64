import { SAMPLE_SIZE, caseOf, mean, share, sum, wordCount } from '../evidence.js'
import { notice, warnOnce } from '../notices.js'
import { MAX_COLUMNS, MAX_TITLES, type Report, type Row, type Table, excerpt, filled, skip } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isNumberedTitle, isTitle, strictKindOf } from '../vocabulary/recognise.js'
import { filledColumns, isSameName } from './columns.js'
import { type Confidence, judgeHeader, namesColumns } from './judge-header.js'

/** `index` is the header's row, and `start` is its first title row. `doubt` is a title row that may be an entry. */
type Header = { index: number; confidence: Confidence; start: number; doubt?: Row }

const bodyUnder = (rows: Row[], index: number) => rows.slice(index + 1, index + 51)
const isSmall = (cell = '') => /^\p{Ll}/u.test(cell)
const isTitleCell = (cell: string) => caseOf(cell) !== 'lower' && (isTitle(cell) || /\d|:/.test(cell))
const styleOf = (row: Row) =>
  String(filled(row).map((cell) => (/^\d/.test(cell) ? 'number' : isTitleCell(cell) ? 'title' : caseOf(cell))))
const columnsOf = ({ cells }: Row) => String(filledColumns(cells.slice(0, MAX_COLUMNS)))

/** Splits the rows at each header, and leaves out the titles above it. */
export function splitTables(table: Table, options: ReadOptions, report: Report): Table[] {
  const { rows } = table
  const { header: guess, rival } = findFirstHeader(rows)
  const named = findNamedHeader(rows, options, guess)
  const first = named ?? guess
  const headers = [...(first ? [first] : []), ...findLaterHeaders(rows, first)]
  const isInDoubt = rival && !named && !headers.some(({ index }) => rows[index] === rival)
  if (isInDoubt) report.warnings.push(notice('odd-row', { line: rival.line, sample: filled(rival)[0] ?? '' }))
  // If one section covers the header and every row below it, its name is a title and not a category.
  const top = first && headers.find(({ index }, at) => headers[at + 1]?.start !== index + 1)
  const isTitled = top && rows.slice(top.index).every(({ group }) => group === rows[top.index]?.group)
  if (isTitled) for (const row of rows) row.group = undefined

  const tables = headers.map(({ index, confidence, start, doubt }, at): Table => {
    const header = rows[index] as Row
    const listed = rows.slice(start, confidence === 'sure' ? index : index + 1)
    for (const row of listed) skip(report, row, notice('not-an-entry'))
    const { line = 0, text } = doubt ?? (confidence === 'guess' ? header : undefined) ?? {}
    if (text) warnOnce(report, notice('guessed-heading', { line, sample: excerpt(text.trim()) }))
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

/**
 * Several rows may pass as the header. A later one must outscore the earlier one plus the rows between them.
 * `rival` is a row with known names that lost, and so needs a warning.
 */
function findFirstHeader(rows: Row[]): { header?: Header; rival?: Row } {
  let header: Header | undefined
  let rival: Row | undefined
  for (const [index, row] of rows.slice(0, MAX_TITLES).entries()) {
    const body = bodyUnder(rows, index)
    const confidence = judgeHeader(row, body)
    if (!confidence) continue
    const asEntry = (each: Row) => entryScore(each, body, header && rows[header.index])
    const between = rows.slice((header?.index ?? -1) + 1, index)
    const entries = between.filter((each) => asEntry(each) > 0)
    const isTable = header?.confidence === 'sure' && entries.length > 1 && entries[1] === between[1]
    const toBeat = header ? headerScore(rows[header.index] as Row, header.confidence, [...entries, ...body]) : 0
    const bonus = entries.length === 0 && confidence === 'sure' ? 1.5 : 0
    const lead = headerScore(row, confidence, body) + bonus - toBeat - sum(isTable ? entries : between, asEntry)
    const isInList = sum(between, asEntry) > 2 || entries.some((each) => asEntry(each) > 1)
    const kinds = filled(row).flatMap((cell) => strictKindOf(cell) ?? [])
    const hasNames = confidence === 'sure' && kinds.length > 1
    // To drop rows that look like entries, a row needs clear names, or one known name and other signs of a header.
    const isClear = namesColumns(filled(row)) || (hasNames && !isInList)
    const isUnderTitles = kinds.includes('word') && rows.slice(0, index).some((each) => entryScore(each, body) < 0)
    const standsOut = kinds.length > 0 && body.length > 1 && (asEntry(row) < 0.75 || isUnderTitles) && !isInList
    const mayWin = entries.length === 0 ? kinds.length > 0 || body.length > 1 : isClear || standsOut
    const isFirst = !header && entries.length === 0
    if (index === 0 || (body.length > 0 && (isFirst || (mayWin && lead > 0)))) {
      header = { index, confidence, start: 0, doubt: entries[0] }
      rival = undefined
    } else if (isClear || hasNames || standsOut || (kinds.includes('word') && !isInList)) rival = row
  }
  return { header, rival }
}

/** The row that has a column name from the options. The guessed header is tried first. */
function findNamedHeader(rows: Row[], options: ReadOptions, guess?: Header): Header | undefined {
  const { wordColumn, hintColumn, categoryColumn } = options
  const names = [wordColumn, hintColumn, categoryColumn].filter((name) => typeof name === 'string')
  const hasName = (row?: Row) => row && filled(row).some((cell) => names.some((name) => isSameName(cell, name)))
  const index = guess && hasName(rows[guess.index]) ? guess.index : rows.slice(0, MAX_TITLES).findIndex(hasName)
  return index < 0 ? undefined : { index, confidence: 'sure', start: 0 }
}

/** How much a row looks like the header of the body: it has known names, no title text, and the same columns. */
function headerScore(row: Row, confidence: Confidence, body: Row[]): number {
  const cells = filled(row)
  const unknown = cells.filter((cell) => !strictKindOf(cell))
  const base = namesColumns(cells) ? 4 : { sure: 3, likely: 2.5, guess: 1.5 }[confidence]
  const namesWords = !isSmall(cells[0]) && strictKindOf(cells[0] ?? '') === 'word'
  const isTitled = cells.some((cell) => isTitleCell(cell) || /^\d/.test(cell))
  const fits = share(body, (other) => columnsOf(other) === columnsOf(row)) > 0.3
  return base + Number(namesWords) - mean(unknown, wordCount) / 2 - Number(isTitled) - (fits ? 0 : 2)
}

/** Positive if a row is written like the body or fills the header's columns. Negative if it looks like a title. */
function entryScore(row: Row, body: Row[], header?: Row): number {
  const cells = filled(row)
  const isPlain = cells.some(isSmall) && !cells.some(isTitleCell)
  const isAlike = body.some((other) => columnsOf(other) === columnsOf(row) && styleOf(other) === styleOf(row))
  const isUnderHeader = header && cells.length > 1 && columnsOf(header) === columnsOf(row)
  if (cells.length === 1 && wordCount(cells[0] ?? '') > 1 && !(isAlike && isPlain)) return -0.5
  if (isAlike || (isUnderHeader && !cells.some(isTitleCell))) return isAlike && isPlain ? 1.25 : 0.75
  if (!isSmall(cells[0]) && body.length > 1 && body.every((other) => filled(other).length < cells.length)) return -1
  return isPlain ? 0.5 : -1
}

/** Finds the headers of later tables. One follows a gap or a title, or starts with a name from the first header. */
function findLaterHeaders(rows: Row[], first?: Header): Header[] {
  const firstRow = first && rows[first.index]
  const headers: Header[] = []
  const isApart = (at: number) => rows[at]?.line !== (rows[at - 1]?.line ?? 0) + 1
  // A row with one cell belongs to the table above, unless it follows a gap or reads like a title.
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
    const isSure = isKnown && first && (isStart || row.text === firstRow?.text)
    headers.push({ index, confidence: isSure ? 'sure' : 'guess', start })
  }
  return headers
}
