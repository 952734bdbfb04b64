import { SAMPLE_SIZE, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Row, type Table, excerpt } from '../../table.js'
import { isKind, strictKindOf } from '../../vocabulary/recognise.js'
import { entryLines, isDecoration } from './lines.js'
import { unquote } from './records.js'

const LABELLED = /^\s{0,20}(?:- )?([\p{L}_]{1,20}) ?[:=] ?(.+)/u

/** Reads entries that take a line for each field, as in YAML: `Word: cat`, then `Hint: Purrs`. */
export function readLabelled(lines: string[]): Table | undefined {
  const labels = entryLines(lines).map((line) => LABELLED.exec(excerpt(line))?.[1]?.toLowerCase() ?? '')
  const names = [...new Set(labels)].filter(Boolean)
  if (names.length > Math.min(20, labels.length / 2) || share(labels, Boolean) < 0.9) return undefined
  const isQuiz = names.join() === 'q,a'
  if (!isQuiz && !names.some((name) => isKind(strictKindOf(name), 'word', 'answer'))) return undefined

  const rows: Row[] = []
  lines.forEach((text, index) => {
    if (isDecoration(text) || /^\w+:$/.test(text)) return
    const [, label = '', value = ''] = LABELLED.exec(text) ?? []
    const column = names.indexOf(label.toLowerCase())
    const row = rows.at(-1)
    if (column > 0 && row) row.cells[column] = unquote(value)
    else if (column === 0 || !label)
      rows.push({ line: index + 1, text, cells: names.map((_, at) => (at ? '' : unquote(value))) })
  })
  return { rows, names, roles: isQuiz ? { word: 1, hint: 0 } : undefined }
}

/** Reads a word on one line and its hint on the next, as Quizlet's pages give them when copied. */
export function readAlternating(lines: string[], report: Report): Table | undefined {
  const sample = entryLines(lines).map((line) => excerpt(line))
  const isWord = (line: string) => wordCount(line) <= 3 && !/[\t,;|:"]/.test(line)
  // A title has a capital in its last word, where a sentence has none.
  const isHint = (line: string, word = '') =>
    wordCount(line) > Math.max(2, wordCount(word)) && !/ \p{Lu}\S*$/u.test(line)
  const isInTurn = (line: string, index: number) => (index % 2 ? isHint(line, sample[index - 1]) : isWord(line))
  const isEven = sample.length % 2 === 0 || sample.length === SAMPLE_SIZE
  const fewest = sample[1]?.trimEnd().endsWith('.') ? 4 : 6
  if (sample.length < fewest || !isEven || share(sample, isInTurn) < 0.85) return undefined

  const rows: Row[] = []
  lines.forEach((text, index) => {
    if (isDecoration(text)) return
    const row = rows.at(-1)
    if (row?.cells.length === 1) row.cells.push(text)
    else rows.push({ line: index + 1, text, cells: [text] })
  })
  report.warnings.push(notice('hint-on-next-line', { sample: sample[1] ?? '' }))
  return { rows, names: [] }
}
