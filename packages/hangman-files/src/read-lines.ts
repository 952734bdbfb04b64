import { type ReadOptions, type WordList, readWordList } from 'hangman-core/lists'
import { notice } from './notices.js'
import { type Line, createBudget, isFilled } from './page.js'

const oneLine = (cell = '') => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim()
const excerpt = (cell?: string) => oneLine(cell).slice(0, 200)
const quoted = (cell: string) => (/"|^#(?!$|\d+ )|^\/\//.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const filledCount = ({ cells }: Line) => cells.filter(isFilled).length

/** Converts a sheet or document to plain text with the same line numbers, and passes it to `readWordList`. */
export function readLines(all: Line[], options: ReadOptions, isSheet: boolean): WordList {
  const filled = all.filter(filledCount)
  const titles = new Set([...titlesIn(filled), ...(isSheet ? [] : notesIn(filled))])
  const lines = filled.filter((line) => !titles.has(line))
  const entries = lines.filter(({ isHeading }) => !isHeading)
  const rows = entries.filter((line) => filledCount(line) > 1)
  const isTable = rows.length > (isSheet ? 0 : entries.length / 2)
  // Add bullets so that `readWordList` can tell list items from the sentences around them.
  const isList = entries.filter(({ level }) => level).length > entries.length / 3

  function textOf({ cells, isHeading, level }: Line): string {
    const only = cells.find(isFilled) ?? ''
    if (isHeading) return `[${oneLine(only).replace(/[[\]]/g, '')}]`
    const marker = isList && level ? `${'  '.repeat(level - 1)}• ` : ''
    if (cells.length > 1 && rows.length > 0) return marker + Array.from(cells, oneLine).map(quoted).join('\t')
    // Keep a paragraph's tabs and runs of spaces, which may separate columns.
    return marker + only.replace(/(?!\t)\p{Cc}|[\u2028\u2029]/gu, ' ').trim()
  }

  const spend = createBudget()
  const text = lines.map((line, index) => {
    const gap = line.number - (lines[index - 1]?.number ?? 1)
    spend(gap + line.cells.reduce((sum, cell) => sum + cell.length, line.cells.length))
    return '\n'.repeat(Math.max(gap, Math.min(index, 1))) + textOf(line)
  })
  const list = readWordList(text.join(''), { ...options, separator: options.separator ?? (isTable ? '\t' : undefined) })
  const title = notice('not-an-entry')
  const left = [...titles].map(({ number, cells }) => ({ ...title, line: number, text: excerpt(cells.join(' ')) }))
  const hidden = all.find((line) => line.hidden)?.hidden
  if (hidden) list.warnings.push(notice('hidden-cells', { sample: excerpt(hidden) }))
  const column = list.columns.findIndex(({ role }) => role === 'word')
  const isWord = ({ cells }: Line) => oneLine(cells[column]) !== list.columns[column]?.name
  const joined = entries.find((line) => /\S *\r?\n *\p{L}/u.test(line.cells[column] ?? '') && isWord(line))
  if (joined) list.warnings.push(notice('joined-lines', { line: joined.number, sample: excerpt(joined.cells[column]) }))
  return { ...list, skipped: [...left, ...list.skipped].sort((a, b) => a.line - b.line) }
}

/** Finds the notes in a document that is mostly tables: the sentences outside the tables. */
function notesIn(lines: Line[]): Line[] {
  const paragraphs = lines.filter(({ cells, isHeading, level }) => cells.length === 1 && !isHeading && !level)
  const rows = lines.filter((line) => filledCount(line) > 1)
  const isSentence = (text = '') => /\p{L} .*[.!?]$/u.test(text.trim().slice(-200)) && !/\t|[:=] | [-–—] /.test(text)
  return rows.length > paragraphs.length ? paragraphs.filter(({ cells }) => isSentence(cells[0])) : []
}

/** Finds the title lines. Headings above the list are titles, unless a later heading makes them all categories. */
function titlesIn(lines: Line[]): Line[] {
  const start = lines.findIndex(({ isHeading }) => !isHeading)
  const isDivided = lines.some(({ isHeading }, index) => isHeading && index > start)
  return isDivided ? [] : lines.slice(0, Math.max(0, start))
}
