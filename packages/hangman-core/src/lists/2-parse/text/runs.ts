import { mask } from '../../annotations.js'
import { mean, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Row, type Source, type Table, excerpt, floodGate } from '../../table.js'
import { strictKindOf } from '../../vocabulary/recognise.js'
import { COMMAS, USUAL, separatorOf } from './candidates.js'
import { entryLines, isDecoration, sectionOf } from './lines.js'
import { splitRecords, unquote } from './records.js'

const isTitleLine = (line: string) =>
  !isRunOfWords(line) && !USUAL.slice(0, 4).some(({ pattern }) => pattern.test(line))

/** Reads a list that is one line of words, or has one such line under each title. */
export function readRuns(lines: string[], separator: string | undefined, report: Report): Table | undefined {
  const entries = entryLines(lines)
  const runs = entries.length === 1 ? entries : entries.filter((line) => !isTitleLine(line))
  const isUnderTitle = (line: string, at: number) => isTitleLine(line) || (at > 0 && isTitleLine(entries[at - 1] ?? ''))
  if (entries.length !== 1) {
    const isTitled = entries.every(isUnderTitle) && entries.length <= runs.length * 2 + 1
    if (!isTitled || runs.at(-1) !== entries.at(-1) || !runs.every(isRunOfWords) || runs.length === 0) return undefined
  }

  const rows: Row[] = []
  let group: string | undefined
  for (const [index, text] of lines.entries()) {
    if (isDecoration(text)) continue
    const section = sectionOf(text)
    if (section || (entries.length > 1 && isTitleLine(text))) {
      // A title that is not used as a category is reported later by `skipLeftOvers`.
      group = section ?? (runs.length > 1 ? text : group)
      continue
    }
    const words = splitOneLine({ text, line: index + 1 }, separator, report)
    if (!words) return undefined
    for (const row of words) rows.push(Object.assign(row, { group }))
  }
  const [title = ''] = entries
  const heading = { line: lines.indexOf(title) + 1, sample: excerpt(title.trim()) }
  if (entries.length > 1) report.warnings.push(notice('guessed-heading', heading))
  return { rows, names: [], separator }
}

const BETWEEN_WORDS = ['\t', ';', '；', '؛', '|', ...COMMAS, '•', ' · ', ' / ', ' - ', ' – ']
const BEFORE_HINT = ['\t', ' - ', ' – ', ': ', ' = ', ':', '=', '：', ',']

/** Splits a line into words. Returns `undefined` if the line is a header, or one word and its hint. */
function splitOneLine({ text, line }: Source, given: string | undefined, report: Report): Row[] | undefined {
  const start = mask(excerpt(text.trim(), 2000))
  if (given === '\n' || (!given && isOneEntry(start))) return undefined

  const [ownInner, ownOuter] = given ? [] : alternatingMarks(start)
  const outer = given ?? ownOuter ?? markBetweenWords(start)
  const pieces = outer ? splitAt(text, outer, report) : splitAtSpaces(text)
  if (pieces.length > 1 && pieces.length < 10 && isHeader(pieces)) return undefined

  // Quizlet can put any mark between its cards, which leaves them all on one line.
  const inner = ownInner ?? (outer && holdsPairs(pieces, outer))
  const warn = (separator: string, sample = '') =>
    report.warnings.push(notice('guessed-separator', { separator, sample: excerpt(sample) }))
  if (inner === ',') warn(inner, pieces[0])
  if (outer && (!given || given === '\t') && !inner && isWordAndHint(pieces)) {
    warn(outer, text.trim())
    return [{ line, text, cells: pieces }]
  }
  const toRow = (piece: string): Row => {
    const at = inner ? piece.indexOf(inner) : -1
    const cells = inner && at >= 0 ? [piece.slice(0, at), piece.slice(at + inner.length)] : [piece]
    return { line, text: piece, cells, group: undefined }
  }
  const isFlood = floodGate(report)
  return pieces.filter((piece) => !isFlood(piece)).map(toRow)
}

/** Whether a line is three or more short items with the same mark between them. */
function isRunOfWords(line: string): boolean {
  const start = mask(excerpt(line.trim(), 2000))
  const mark = markBetweenWords(start)
  // Five or more lower-case words, none of them short, are a list and not a phrase.
  if (!mark) return /^(?:(?!the |and )\p{Ll}{3,} +){4,}\p{Ll}{3,}$/u.test(start)
  const pieces = start.split(mark).filter((piece) => piece.trim())
  return pieces.length > 2 && mean(pieces, wordCount) <= 2 && !isOneEntry(start) && !isHeader(pieces)
}

const markBetweenWords = (text: string) =>
  holdsPairs(text.split(';'), ';') ? ';' : BETWEEN_WORDS.find((mark) => text.includes(mark))

/** Finds the two separators in `cat##a pet@@dog##it barks`: the one inside a card and the one between cards. */
function alternatingMarks(text: string): string[] {
  const marks = text.match(/[#@$%^&*~=|/\\<>_+]+|:{2,}/g) ?? []
  const takeTurns = marks.length > 2 && marks[0] !== marks[1] && marks.every((mark, at) => mark === marks[at % 2])
  return takeTurns ? marks.slice(0, 2) : []
}

function splitAt(text: string, mark: string, report: Report): string[] {
  const [row] = splitRecords([text], { ...separatorOf(mark), isCsv: true }, report)
  return row?.cells.filter((cell) => cell.trim()) ?? []
}

/** Splits at spaces, or only at runs of spaces if the line has several. An annotation stays with its word. */
function splitAtSpaces(text: string): string[] {
  const masked = mask(text)
  const hasWideGaps = excerpt(masked.trim(), 2000).split(/ {2,}/).length > 2
  const piece = hasWideGaps ? /\S+(?: \S+){0,3}/g : /"[^"]*"|\S+(?: \ue000+){0,5}/g
  return Array.from(masked.matchAll(piece), ({ 0: { length }, index }) => unquote(text.slice(index, index + length)))
}

function isOneEntry(text: string): boolean {
  const parts = text.split(/: | [-–—=] |-{2,}/)
  return parts.length === 2 && !/[\t,;|]/.test(parts[0] ?? '')
}

const isWordAndHint = ([word = '', hint = '', more]: string[]) =>
  more === undefined && wordCount(excerpt(hint)) > wordCount(excerpt(word)) + 1

function isHeader(cells: string[]): boolean {
  const kinds = cells.map(strictKindOf)
  return kinds.every(Boolean) && kinds.includes('word') && kinds.some((kind) => kind !== 'word')
}

/** The mark that splits nearly every piece in two, if there is one. */
function holdsPairs(pieces: string[], outer: string): string | undefined {
  const sample = pieces.slice(0, 100).flatMap((piece) => (piece.trim() ? mask(piece) : []))
  const splitsAll = (mark: string) => mark !== outer && share(sample, (piece) => piece.includes(mark)) > 0.8
  return sample.length > 1 ? BEFORE_HINT.find(splitsAll) : undefined
}
