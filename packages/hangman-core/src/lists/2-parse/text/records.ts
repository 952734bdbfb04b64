import Papa from 'papaparse'
import { SAMPLE_SIZE, usualCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Row, excerpt } from '../../table.js'
import type { Separator } from './candidates.js'
import { isDecoration } from './lines.js'

/** Splits a text into rows of cells. Rows with nothing in them are dropped. */
export function splitRecords(text: string, separator: Separator, report: Report): Row[] {
  const rows: Row[] = []
  const add = (line: number, text: string, cells: string[]) => {
    if (cells.some((cell) => cell.trim())) rows.push({ line, text, cells, group: undefined })
  }
  if (separator.isCsv && !Papa.BAD_DELIMITERS.some((bad) => separator.text.includes(bad))) {
    splitCsv(text, separator.text, add, report)
  } else splitLines(text.split('\n'), separator, add)
  return rows
}

type Add = (line: number, text: string, cells: string[]) => void

function splitCsv(padded: string, delimiter: string, add: Add, report: Report): void {
  // Papa sees a quoted cell only if the quote is its first character.
  const text = padded.replace(/(^|[\t,;|]) {1,40}(?="[^"])/gm, (padding, before: string) =>
    before === '' || before === delimiter ? before : padding,
  )
  let line = 1
  let start = 0
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const lines = text.slice(start, meta.cursor).split('\n')
      const [first = ''] = lines
      // Quizlet and people do not escape their quotes, and a stray one would swallow the lines after it.
      if (errors.length === 0 && !isDecoration(first)) add(line, first, data)
      else lines.forEach((text, index) => add(line + index, text, splitLoosely(text, delimiter)))

      const isUnclosed = errors.length > 0 && !isDecoration(first) && first.split('"').length % 2 === 0
      if (isUnclosed && report.warnings.at(-1)?.code !== 'unclosed-quote') {
        report.warnings.push(notice('unclosed-quote', { line }))
      }
      line += lines.length - 1
      start = meta.cursor
    },
  })
}

function splitLoosely(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter)
  const { data, errors } = new Papa.Parser({ delimiter }).parse(line, 0, false) as Papa.ParseResult<string[]>
  return errors.length === 0 && data[0] ? data[0] : line.split(delimiter).map(unquote)
}

/** Splits each line into as many cells as nearly all lines have, so that a hint keeps its own colons and dashes. */
function splitLines(lines: string[], { pattern, text: name }: Separator, add: Add): void {
  const counts = lines
    .slice(0, SAMPLE_SIZE)
    .map((line) => (isDecoration(line) ? 1 : excerpt(line).split(pattern).length))
  const width = name === ' ' ? 2 : Math.max(2, usualCount(counts.filter((count) => count > 1)))
  lines.forEach((line, index) => {
    const cells: string[] = []
    let rest = line.trim()
    for (let match; cells.length < width - 1 && (match = pattern.exec(rest));) {
      cells.push(unquote(rest.slice(0, match.index)))
      rest = rest.slice(match.index + match[0].length)
    }
    cells.push(unquote(name === '(' && cells.length > 0 ? rest.replace(/\)$/, '') : rest))
    add(index + 1, line, cells)
  })
}

/** Takes off the quotes around a whole cell. */
export function unquote(cell: string): string {
  const text = cell.trim()
  const isQuoted = text.length > 1 && text.startsWith('"') && text.endsWith('"')
  return isQuoted && !text.slice(1, -1).replaceAll('""', '').includes('"')
    ? text.slice(1, -1).replaceAll('""', '"')
    : cell
}
