import { share } from '../../evidence.js'
import { notice } from '../../notices.js'
import { sharing } from '../../sharing.js'
import { type Report, type Row, excerpt } from '../../table.js'
import { strictKindOf } from '../../vocabulary/recognise.js'
import { separatorOf } from './candidates.js'
import { splitRecords, unquote } from './records.js'

const BETWEEN_WORDS = ['\t', ';', '|', ',', '•', ' / ', ' - ']
const BEFORE_HINT = ['\t', ' - ', ' – ', ': ', ' = ', ':', ',']

/** Splits a file's only line into its words. Gives `undefined` for a header, or for one word and its hint. */
export function splitOneLine(text: string, line: number, given: string | undefined, report: Report): Row[] | undefined {
  const start = excerpt(text.trim(), 2000)
  if (given === '\n' || (!given && isOneEntry(start))) return undefined

  const outer = given ?? (holdsPairs(start.split(';'), ';') ? ';' : BETWEEN_WORDS.find((mark) => start.includes(mark)))
  const pieces = outer ? splitAt(text, outer, report) : (text.match(/"[^"]*"|\S+/g) ?? []).map(unquote)
  if (pieces.length > 1 && pieces.length < 10 && isHeader(pieces)) return undefined

  // Quizlet can put any mark between its cards, which leaves them all on one line.
  const inner = outer && holdsPairs(pieces, outer)
  if (inner === ',')
    report.warnings.push(notice('guessed-separator', { separator: inner, sample: excerpt(pieces[0] ?? '') }))
  const toRow = sharing((piece): Row => {
    const at = inner ? piece.indexOf(inner) : -1
    const cells = inner && at >= 0 ? [piece.slice(0, at), piece.slice(at + inner.length)] : [piece]
    return { line, text: piece, cells, group: undefined }
  })
  return pieces.map(toRow)
}

function splitAt(text: string, mark: string, report: Report): string[] {
  const [row] = splitRecords([text], { ...separatorOf(mark), isCsv: true }, report)
  return row?.cells.filter((cell) => cell.trim()) ?? []
}

function isOneEntry(text: string): boolean {
  const parts = text.split(/: | [-–—=] |-{2,}/)
  return parts.length === 2 && !/[\t,;|]/.test(parts[0] ?? '')
}

function isHeader(cells: string[]): boolean {
  const kinds = cells.map(strictKindOf)
  return kinds.every(Boolean) && kinds.includes('word') && kinds.some((kind) => kind !== 'word')
}

/** The mark that splits nearly every piece in two, if there is one. */
function holdsPairs(pieces: string[], outer: string): string | undefined {
  const sample = pieces.slice(0, 100).filter((piece) => piece.trim())
  const splitsAll = (mark: string) => mark !== outer && share(sample, (piece) => piece.includes(mark)) > 0.8
  return sample.length > 1 ? BEFORE_HINT.find(splitsAll) : undefined
}
