import { SAMPLE_SIZE, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Row, type Source, type Table, excerpt, filled } from '../../table.js'
import type { ReadOptions } from '../../types.js'
import { hasMarkup, htmlToText } from '../html.js'
import { NONE, type Separator, separatorOf } from './candidates.js'
import { isDecoration, sampleOf, sectionOf } from './lines.js'
import { withoutEmphasis, withoutFrontMatter, withoutProse, withoutTableFrame } from './markdown.js'
import { unfoldNumbered, withoutMarkers } from './markers.js'
import { splitRecords } from './records.js'
import { readRuns } from './runs.js'
import { guessSeparator } from './separator.js'
import { readAlternating, readLabelled } from './stacked.js'

const EXCEL_SEPARATOR = /^"?sep=(.)[\t ",;]*$/im

/** Reads a list that was typed, pasted or saved by a spreadsheet. */
export function parseText(text: string, options: ReadOptions, report: Report): Table {
  const stated = /^"?sep=/i.test(text) ? EXCEL_SEPARATOR.exec(text) : null
  const inFile = withoutFrontMatter(stated ? text.replace(EXCEL_SEPARATOR, '') : text).split('\n')
  const unfolded = unfoldNumbered(inFile)
  const written = unfolded?.map((item) => item.text) ?? inFile
  const lines = withoutEmphasis(withoutMarkers(withoutTableFrame(written)))
  const lineAt = (index: number) => unfolded?.[index]?.line ?? index + 1

  // After numbered items are split onto their own lines, tabs no longer separate columns.
  const given = unfolded && options.separator === '\t' ? undefined : (options.separator ?? stated?.[1])
  const table = readLines(withoutProse(lines), given, options, report)
  // Older versions of Anki export tab-separated HTML without any header.
  const isHtml = table.separator === '\t' && table.rows.some((row) => hasMarkup(row.text))
  for (const row of isHtml || lines !== inFile ? table.rows : []) {
    if (isHtml) row.cells = row.cells.map(htmlToText)
    if (table.names) continue
    row.text = written[row.line - 1] ?? ''
    row.line = lineAt(row.line - 1)
  }
  function* sources(): Generator<Source> {
    for (const [index, line] of lines.entries()) {
      if (!isDecoration(line)) yield { line: lineAt(index), text: isHtml ? htmlToText(line) : line }
    }
  }
  return { ...table, lines: sources }
}

function readLines(lines: string[], given: string | undefined, options: ReadOptions, report: Report): Table {
  const isColumnChosen = Boolean(options.wordColumn) || options.hintColumn != null
  const runs = isColumnChosen ? undefined : readRuns(lines, given, report)
  const table = runs ?? (given ? undefined : (readLabelled(lines) ?? readAlternating(lines, report)))
  if (table) return table

  const separator = given ? separatorOf(given) : findSeparator(lines, options, report)
  const rows = splitRecords(lines, separator, report)
  const notes = new Set(notesAmong(rows))
  const unused = rows.find((row, index) => notes.has(row) || (separator.isCsv && mayBeEntry(row, rows[index - 1])))
  if (unused) report.warnings.push(notice('unused-text', { sample: excerpt(unused.text) }))
  const entries = groupBySection(rows, separator).filter((row) => !notes.has(row))
  return { rows: joinContinued(entries), separator: separator.text }
}

/** Finds the instructions and examples: sentences with no hint, among short words that have hints. */
function notesAmong(rows: Row[]): Row[] {
  const isHinted = ({ cells: [word = '', hint] }: Row) => hint && wordCount(excerpt(word)) <= 3
  if (share(rows.slice(0, SAMPLE_SIZE), isHinted) <= 0.4) return []
  return rows.filter((row) => /^\p{L}\S*( \S+){5,50}[.!?]\s*$/u.test(row.text) && filled(row).length === 1)
}

/** Whether a `#` comment has as many cells as the entry above it, and so may be an entry too. */
const mayBeEntry = ({ text, cells }: Row, above?: Row) =>
  /^# .*\p{L}/u.test(text) && cells.length > 1 && cells.length === above?.cells.length && !isDecoration(above.text)

function findSeparator(lines: string[], options: ReadOptions, report: Report): Separator {
  const separator = guessSeparator(sampleOf(lines), report, options)
  if (separator !== NONE) return separator
  // Split at tabs even if the first comes after the sample. Also use CSV rules if a quoted cell spans lines.
  const isTable = lines.some((line) => line.trim().includes('\t') || (line.startsWith('"') && !line.includes('"', 1)))
  return isTable ? separatorOf('\t') : NONE
}

/** Drops comments and rules, and sets each row's section. */
function groupBySection(rows: Row[], separator: Separator): Row[] {
  let group: string | undefined
  // If colons separate the hints, "cat:" is a word with no hint. After a blank line it is a section name.
  const lacksHint = (row: Row, above?: Row) =>
    separator.text === ':' && row.text.trimEnd().endsWith(':') && above?.line === row.line - 1
  return rows.filter((row, index) => {
    if (isDecoration(row.text)) return false
    const section = lacksHint(row, rows[index - 1]) ? undefined : sectionOf(row.text)
    // "Learn these words for Friday:" is not a category. `skipLeftOvers` reports it.
    const isSentence = section !== undefined && wordCount(section) > 4 && row.text.trimEnd().endsWith(':')
    row.group = group = isSentence ? undefined : (section ?? group)
    return section === undefined
  })
}

/** Appends a line that is all in brackets to the hint above it. */
function joinContinued(rows: Row[]): Row[] {
  let above: Row | undefined
  return rows.filter((row) => {
    const isBelow = row.cells.length === 1 && above?.line === row.line - 1
    const isContinued = isBelow && /^\s*\([^()]*\)\s*$/.test(row.text)
    if (!above || !isContinued) return Boolean((above = row))
    above.cells = [...above.cells.slice(0, -1), `${above.cells.at(-1)} ${row.text}`]
    return false
  })
}
