import { COMMAS } from '../2-parse/text/candidates.js'
import { mask } from '../annotations.js'
import { SAMPLE_SIZE, hasLetter, mean, share, wordCount } from '../evidence.js'
import { notice } from '../notices.js'
import { type Entry, type Report, type Row, type Table, excerpt, filled } from '../table.js'
import type { ColumnRole } from '../types.js'
import { isCollection, isKind, isTitle, isWeekday, kindOf } from '../vocabulary/recognise.js'
import { extentOf } from './columns.js'
import { arePlaceholders } from './judge-header.js'
import { profileColumns } from './profile.js'

/** A table with many words in each row. */
type Grid = { entries: Entry[]; roleOf: (column: number) => ColumnRole | undefined }

const areWords = (cells: string[]) => share(cells, hasLetter) > 0.9 && mean(cells, wordCount) < 1.8
const toEntries = (row: Row, words: string[], categoryOf: (column: number) => string | undefined): Entry[] =>
  words.flatMap((word, column) =>
    word.trim() ? { line: row.line, text: word, word, category: categoryOf(column) } : [],
  )

/** Reads a table in which every cell is a word. Categories may be in the header or in the first column. */
export function readWordGrid(table: Table, report: Report): Grid | undefined {
  const sample = table.rows.slice(0, SAMPLE_SIZE)
  if (table.names?.length) return columnPerCategory(table, report)
  return rowPerCategory(table, sample, report) ?? severalPerLine(table, sample, report)
}

function columnPerCategory(table: Table, report: Report): Grid | undefined {
  const names = (table.names ?? []).map((name) => excerpt(name.trim()))
  const given = names.filter(Boolean)
  const isKnown = share(given, isCollection) > 0.5
  if (given.length < 2 || (!isKnown && (given.length < 3 || given.some(kindOf)))) return undefined
  const columns = profileColumns(table, names.length).filter(({ fill }) => fill > 0)
  if (share(columns, ({ cells, variety }) => (isKnown || areWords(cells)) && variety > 0.7) < 0.8) return undefined
  if (arePlaceholders(given) || given.some((name) => isKind(kindOf(name), 'word', 'hint', 'meaning'))) return undefined

  // Replace the warning about the guessed header, which would say the same thing.
  report.warnings = report.warnings.filter(({ code }) => code !== 'guessed-heading')
  report.skipped = report.skipped.filter(({ line }) => line !== table.headerLine)
  report.warnings.push(notice('column-per-category', { sample: given[0] ?? '' }))
  const entries = table.rows.flatMap((row) => toEntries(row, row.cells, (column) => names[column]))
  return { entries, roleOf: (column) => (names[column] ? 'word' : undefined) }
}

const isLabel = (text: string) =>
  isCollection(text) || isTitle(text) || isWeekday(text) || /^\p{L}+ (\d+|[A-Z])$/u.test(text)

const splitAtCommas = (cell: string) =>
  Array.from(mask(cell).matchAll(/[^,;、，،]+/g), ({ 0: { length }, index }) => cell.slice(index, index + length))

/** Reads rows such as `Animals: cat, dog, owl`. */
function rowPerCategory(table: Table, sample: Row[], report: Report): Grid | undefined {
  const wordsOf = ({ cells }: Row) => cells.slice(1).flatMap(splitAtCommas)
  const labels = sample.map((row) => excerpt(row.cells[0]?.trim() ?? ''))
  if (share(labels, isLabel) < 0.5 || new Set(labels).size < labels.length) return undefined
  const lists = sample.map((row) => filled({ cells: wordsOf(row).slice(0, 50) }))
  if (mean(lists, (list) => list.length) < 2 || !areWords(lists.flat())) return undefined

  report.warnings.push(notice('category-first', { sample: labels[0] ?? '' }))
  const entries = table.rows.flatMap((row) => {
    const words = wordsOf(row)
    return words.length > 0 ? toEntries(row, words, () => row.cells[0]) : toEntries(row, row.cells, () => undefined)
  })
  return { entries, roleOf: (column) => (column === 0 ? 'category' : 'word') }
}

/** Reads one long list that was wrapped onto several lines. */
function severalPerLine(table: Table, sample: Row[], report: Report): Grid | undefined {
  const isSpaced = table.separator === '\n'
  const wordsOf = (row: Row) => (isSpaced ? (row.cells[0] ?? '').trim().split(/\s+/) : row.cells)
  const lists = sample.map((row) => filled({ cells: wordsOf(row).slice(0, 50) }))
  const words = lists.flat()
  const perLine = mean(lists, (list) => list.length)
  if (perLine < 2.5 || !areWords(words) || new Set(words).size < words.length * 0.9) return undefined

  // Rule out phrases, which have short words and punctuation, and tables, whose rows have equal length.
  const isRagged = lists.some((list) => list.length !== lists[0]?.length)
  const isWrapped = isSpaced
    ? perLine >= 5 && (perLine >= 20 || share(words, (word) => /^(.{1,2}|the|and)$|[.,!?]/i.test(word)) < 0.03)
    : COMMAS.includes(table.separator ?? '') &&
      (perLine > 3.5 || isRagged || sample.every((row, at) => row.group !== sample[at - 1]?.group))
  if (!isWrapped) return undefined

  report.warnings.push(notice('several-per-line', { sample: excerpt(sample[0]?.text.trim() ?? '', 60) }))
  const entries = table.rows.flatMap((row) => toEntries(row, wordsOf(row), () => row.group))
  const { groupColumn } = extentOf(table)
  return { entries, roleOf: (column) => (column === groupColumn ? 'category' : 'word') }
}
