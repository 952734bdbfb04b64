import { SAMPLE_SIZE, hasLetter, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { type Report, type Row, type Table, excerpt } from '../../table.js'
import { isKind, strictKindOf } from '../../vocabulary/recognise.js'
import { entryLines, isDecoration, sectionOf } from './lines.js'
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

/** Traits that tell a word from its translation or definition. A Spanish or Italian ending is only enough to warn. */
const TRAITS = [/(?![a-z])\p{L}/iu, /^\p{Lu}/u, /\p{Ll}/u, /\S \S/]

/** Scores how much odd and even lines differ in any trait, as a z-score. About 1 plain list in 100 scores over 2.7. */
export function alternation(lines: string[], traits = [...TRAITS, /[aio]$/]): number {
  const sides = [0, 1].map((side) => lines.filter((_, index) => index % 2 === side))
  const scores = traits.map((trait) => {
    const [a = 0, b = 0] = sides.map((side) => share(side, (line) => trait.test(line.trim())))
    const isClear = Math.min(a, b) < Math.max(a, b) / 4 || Math.abs(a - b) > 0.6
    return isClear ? Math.abs(a - b) * Math.sqrt(lines.length / ((a + b) * (2 - a - b))) : 0
  })
  return Math.max(...scores)
}

const BLANK_LINES = /\n{2,}/
const isEntry = (line: string) => !/[\t,;|:="]| [-–—] /.test(line)

/** Whether each short line is followed by a longer one. A title has a capital in its last word, and a hint has none. */
function hasDefinitions(sample: string[]): boolean {
  const isHint = (line: string, word = '') =>
    wordCount(line) > Math.max(2, wordCount(word)) && !/ \p{Lu}\S*$/u.test(line)
  const isInTurn = (line: string, index: number) => (index % 2 ? isHint(line, sample[index - 1]) : wordCount(line) <= 3)
  return sample.length >= (sample[1]?.trimEnd().endsWith('.') ? 4 : 6) && share(sample, isInTurn) >= 0.85
}

/** Reads a word on one line and its hint on the next, as Quizlet's pages give them when copied. */
export function readAlternating(lines: string[], report: Report): Table | undefined {
  const sample = entryLines(lines).map((line) => excerpt(line))
  if (sample.length % 2 === 1 || share(sample, (line, index) => index % 2 || isEntry(line)) < 0.95) return undefined
  const start = lines.slice(0, SAMPLE_SIZE).map((line) => line.trim())
  const blocks = start.join('\n').trim().split(BLANK_LINES)
  const areSpaced = blocks.length > 2 && share(blocks, (block) => entryLines(block.split('\n')).length === 2) > 0.9
  const isLatin = sample.map((line) => /\p{sc=Latin}/u.test(line))
  const changeScript =
    sample.length > 3 && sample.every((line, at) => hasLetter(line) && isLatin[at] !== isLatin[at + 1])
  if (!areSpaced && !changeScript && !hasDefinitions(sample) && alternation(sample, TRAITS) < 3.3) return undefined

  const rows: Row[] = []
  let group: string | undefined
  lines.forEach((text, index) => {
    group = sectionOf(text) ?? group
    if (isDecoration(text) || sectionOf(text)) return
    const row = rows.at(-1)
    if (row?.cells.length === 1) row.cells.push(text)
    else rows.push({ line: index + 1, text, cells: [text], group })
  })
  report.warnings.push(notice('hint-on-next-line', { sample: sample[1] ?? '' }))
  return { rows, names: [] }
}
