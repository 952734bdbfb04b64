import { wordCount } from '../evidence.js'
import { notice } from '../notices.js'
import { MAX_COLUMNS, type Report, type Row, type Table, excerpt, filled, skip } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isTitle } from '../vocabulary/recognise.js'
import { isSameName } from './columns.js'
import { type Confidence, isPlainHeader, judgeHeader } from './judge-header.js'

const MAX_TITLES = 10

/** Takes the header off the rows, with the titles above it and any repeat of it below. */
export function takeHeader(table: Table, options: ReadOptions, report: Report): Table {
  const found = findHeader(table.rows, options)
  if (!found) return table

  const { header, confidence } = found
  const index = table.rows.indexOf(header)
  const isWide = filled(header).length > 1
  const rows = table.rows.filter((row, at) => {
    const isLeftOut = at === index ? confidence !== 'sure' : at < index || (isWide && row.text === header.text)
    if (isLeftOut) skip(report, row, notice('not-an-entry'))
    return at !== index && !isLeftOut
  })
  if (confidence === 'guess') {
    report.warnings.push(notice('guessed-heading', { line: header.line, sample: excerpt(header.text.trim()) }))
  }
  // "Unit 3 – Food" has the separator of the lines under it, but names no columns.
  const [first = '', second = ''] = filled(header)
  if (confidence === 'guess' && /\d/.test(first) && isTitle(first) && !isTitle(second)) return { ...table, rows }
  return { ...table, rows, names: header.cells.slice(0, MAX_COLUMNS), headerLine: header.line }
}

function findHeader(rows: Row[], options: ReadOptions): { header: Row; confidence: Confidence } | undefined {
  const top = rows.slice(0, MAX_TITLES)
  const asked = [options.wordColumn, options.hintColumn, options.categoryColumn].filter(
    (name) => typeof name === 'string',
  )
  const named = top.find((row) => filled(row).some((cell) => asked.some((name) => isSameName(cell, name))))
  if (named) return { header: named, confidence: 'sure' }

  for (const [index, header] of top.entries()) {
    const confidence = judgeUnder(top.slice(0, index).map(filled), header, rows.slice(index + 1, index + 51))
    if (confidence) return { header, confidence }
  }
  return undefined
}

/** Only titles may stand above a header, or, if it is plainly one, notes such as "Exported on, 1 May". */
function judgeUnder(above: string[][], row: Row, body: Row[]): Confidence | undefined {
  const cells = filled(row)
  const mayBeTitle = ([first = '', second]: string[]) => !second && (cells.length > 1 || wordCount(first) > 1)
  if (above.every(mayBeTitle)) {
    const confidence = judgeHeader(row, body)
    // Words without hints may come before the first word with one.
    return above.length > 2 && confidence === 'guess' ? undefined : confidence
  }
  if (above.length > 5 || above.some((note) => note.length > 2) || !isPlainHeader(cells)) return undefined
  return above.some((note) => note.length < cells.length) ? 'sure' : 'guess'
}
