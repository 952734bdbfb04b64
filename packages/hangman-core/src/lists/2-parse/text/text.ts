import { share } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Row, type Table, excerpt } from '../../table.js'
import type { ReadOptions } from '../../types.js'
import { hasMarkup, htmlToText } from '../html.js'
import { NONE, type Separator, USUAL, separatorOf } from './candidates.js'
import { entryLines, isDecoration, sampleOf, sectionOf, withoutMarkers } from './lines.js'
import { splitOneLine } from './one-line.js'
import { splitRecords } from './records.js'
import { guessSeparator } from './separator.js'
import { readAlternating, readLabelled } from './stacked.js'

const EXCEL_SEPARATOR = /^"?sep=(.).*/i

/** Reads a list that was typed, pasted or saved by a spreadsheet. */
export function parseText(text: string, options: ReadOptions, report: Report): Table {
  const given = options.separator ?? EXCEL_SEPARATOR.exec(text)?.[1]
  const written = text.replace(EXCEL_SEPARATOR, '').split('\n')
  const lines = withoutMarkers(withoutTableFrame(written))

  const list = isColumnChosen(options) ? undefined : readOneLine(lines, given, report)
  const table = list ?? (given ? undefined : (readLabelled(lines) ?? readAlternating(lines, report)))
  if (table) return table

  const separator = given ? separatorOf(given) : findSeparator(lines, report)
  const rows = groupBySection(splitRecords(lines, separator, report), separator)
  if (lines !== written) for (const row of rows) row.text = written[row.line - 1] ?? ''
  // Older versions of Anki export tab-separated HTML without any header.
  if (separator.text === '\t' && rows.some((row) => hasMarkup(row.text))) {
    for (const row of rows) row.cells = row.cells.map(htmlToText)
  }
  if (!given && separator !== NONE) warnOfOtherSeparator(rows, report)
  return { rows, separator: separator.text }
}

const isColumnChosen = ({ wordColumn, hintColumn }: ReadOptions) => Boolean(wordColumn) || hintColumn != null

function readOneLine(lines: string[], separator: string | undefined, report: Report): Table | undefined {
  const [only, second] = entryLines(lines)
  if (only === undefined || second !== undefined) return undefined
  const index = lines.indexOf(only)
  const group = lines.slice(0, index).map(sectionOf).filter(Boolean).at(-1)
  const rows = splitOneLine(only, index + 1, separator, report)
  for (const row of rows ?? []) row.group = group
  return rows && { rows, names: [] }
}

function findSeparator(lines: string[], report: Report): Separator {
  const separator = guessSeparator(sampleOf(lines), report)
  if (separator !== NONE) return separator
  // A tab is never part of a word, even if the first one comes after the sample. A one-column CSV file has its quotes.
  const isTable = lines.some((line) => line.trim().includes('\t') || (line.startsWith('"') && !line.includes('"', 1)))
  return isTable ? separatorOf('\t') : NONE
}

/** A list that was put together from several may have a few lines with another separator than the rest. */
function warnOfOtherSeparator(rows: Row[], report: Report): void {
  const firstSplit = rows.findIndex(({ cells }) => cells.length > 1)
  const unsplit = rows.filter(
    ({ cells, text }, index) => index >= firstSplit && cells.length <= 1 && !text.includes('"'),
  )
  for (const { cells } of unsplit) {
    const sample = excerpt(cells[0]?.trim() ?? '')
    const other = USUAL.find(({ pattern }) => pattern.test(sample))
    if (!other) continue
    report.warnings.push(notice('unsplit-lines', { separator: other.text, sample }))
    return
  }
}

/** Takes off the outer bars of a Markdown table. */
function withoutTableFrame(lines: string[]): string[] {
  const isFramed = share(entryLines(lines), (line) => line.startsWith('|') && line.trimEnd().endsWith('|')) > 0.6
  return isFramed ? lines.map((line) => line.replace(/^\|/, '')) : lines
}

/** Drops comments and rulers, and gives each row the section that it is under. */
function groupBySection(rows: Row[], separator: Separator): Row[] {
  let group: string | undefined
  // Between words and hints, "cat:" is a word whose hint is missing, unless a blank line sets it apart.
  const lacksHint = (row: Row, above?: Row) =>
    separator.text === ':' && row.text.trimEnd().endsWith(':') && above?.line === row.line - 1
  return rows.filter((row, index) => {
    if (isDecoration(row.text)) return false
    const section = lacksHint(row, rows[index - 1]) ? undefined : sectionOf(row.text)
    row.group = group = section ?? group
    return section === undefined
  })
}
