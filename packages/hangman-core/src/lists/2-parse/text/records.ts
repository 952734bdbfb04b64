import Papa from 'papaparse'
import { mask } from '../../annotations.js'
import { SAMPLE_SIZE, usualCount } from '../../evidence.js'
import { notice, warnOnce } from '../../notices.js'
import { type Report, type Row, excerpt, floodGate } from '../../table.js'
import { BRACKET, NONE, type Separator } from './candidates.js'
import { isDecoration, sectionOf } from './lines.js'

/** Splits lines into rows of cells, and drops the empty rows. */
export function splitRecords(lines: string[], separator: Separator, report: Report): Row[] {
  const rows: Row[] = []
  const isFlood = floodGate(report)
  const add = (index: number, cells: string[]) => {
    const text = lines[index] ?? ''
    if (!cells.some((cell) => cell.trim())) return
    // A quoted cell may continue on the next line.
    const entry = text.includes('"') ? cells.join('\t') : text
    if (!isDecoration(text) && !sectionOf(text) && isFlood(entry)) return
    rows.push({ line: index + 1, text, cells, group: undefined })
  }
  const { isCsv, text: mark } = separator
  if (isCsv && !Papa.BAD_DELIMITERS.includes(mark) && lines.some((line) => line.includes('"'))) {
    splitQuoted(lines, mark, add, report)
  } else {
    const split = isCsv ? (line: string) => splitUnquoted(line, mark) : splitterFor(lines, separator)
    lines.forEach((line, index) => line && add(index, split(line)))
  }
  return rows
}

/** Splits a line, but not inside an annotation: `to go (went, gone)`. */
function splitUnquoted(line: string, delimiter: string): string[] {
  const masked = delimiter === '\t' ? line : mask(line)
  if (masked === line) return line.split(delimiter)
  let start = 0
  return masked.split(delimiter).map(({ length }) => {
    const cell = line.slice(start, start + length)
    start += length + delimiter.length
    return cell
  })
}

function splitQuoted(lines: string[], delimiter: string, add: (at: number, cells: string[]) => void, report: Report) {
  // Papa sees a quoted cell only if the quote is its first character.
  const unpad = (padded: string, before: string) => (before === '' || before === delimiter ? before : padded)
  const text = lines.join('\n').replace(/(^|[\t,;|]) {1,40}(?="[^"])/gm, unpad)
  let index = 0
  let start = 0
  function step({ data: [cells = []], errors, meta }: Papa.ParseResult<string[]>) {
    const first = index
    for (; start < meta.cursor; index++) start = text.indexOf('\n', start) + 1 || text.length
    const line = lines[first] ?? ''
    if (!line.includes('"')) return add(first, splitUnquoted(line, delimiter))
    if (errors.length === 0 && (index - first < 2 || !isDecoration(line))) return add(first, cells)

    // Quizlet and people do not escape quotes. Parse line by line, or a stray quote joins the lines after it.
    for (let at = first; at < index; at++) add(at, splitLoosely(lines[at] ?? '', delimiter))
    const isUnclosed = !isDecoration(line) && line.split('"').length % 2 === 0
    if (isUnclosed) warnOnce(report, notice('unclosed-quote', { line: first + 1 }))
  }
  new Papa.Parser({ delimiter, newline: '\n', step } as Papa.ParseConfig).parse(text, 0, false)
}

function splitLoosely(line: string, delimiter: string): string[] {
  if (line.indexOf('"') === line.lastIndexOf('"')) return line.split(delimiter)
  const { data, errors } = new Papa.Parser({ delimiter }).parse(line, 0, false) as Papa.ParseResult<string[]>
  return errors.length === 0 && data[0] ? data[0] : line.split(delimiter).map(unquote)
}

/** Returns a function that splits a line into the usual number of cells, so a hint keeps its own colons and dashes. */
function splitterFor(lines: string[], { pattern, text: mark }: Separator): (line: string) => string[] {
  if (mark === NONE.text) return (line) => [unquote(line)]
  const masked = mark === BRACKET.text ? (line: string) => line : mask
  const sample = lines.slice(0, SAMPLE_SIZE).filter((line) => !isDecoration(line))
  const counts = sample.map((line) => masked(excerpt(line)).split(pattern).length).filter((count) => count > 1)
  const width = mark === ' ' ? 2 : Math.max(2, usualCount(counts))

  function split(text: string, count: number): string[] {
    const match = pattern.exec(masked(text))
    if (!match) return [unquote(text)]
    const first = unquote(text.slice(0, match.index))
    const rest = text.slice(match.index + match[0].length)
    if (count > 2) return [first, ...split(rest, count - 1)]
    return [first, unquote(mark === BRACKET.text ? rest.replace(/\)$/, '') : rest)]
  }
  return (line) => split(line.trim(), width)
}

/** Removes the quotes around a whole cell. */
export function unquote(cell: string): string {
  if (!cell.includes('"')) return cell
  const inner = /^"(.*)"$/s.exec(cell.trim())?.[1]
  return inner === undefined || inner.replaceAll('""', '').includes('"') ? cell : inner.replaceAll('""', '"')
}
