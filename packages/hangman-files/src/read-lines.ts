import { type ReadOptions, type WordList, readWordList } from 'hangman-core/lists'
import { TITLE, hiddenCells, joinedLines } from './notices.js'
import { type Line, createBudget, isFilled } from './page.js'

const oneLine = (cell = '') => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim()
const quoted = (cell: string) => (/"|^#(?!$|\d+ )|^\/\//.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const filledCount = ({ cells }: Line) => cells.filter(isFilled).length

/** Reads a sheet or a document as the text that a teacher would have typed, with each line in its place. */
export function readLines(all: Line[], options: ReadOptions, isSheet: boolean): WordList {
  const filled = all.filter(filledCount)
  const titles = new Set([...titlesIn(filled), ...(isSheet ? [] : notesIn(filled))])
  const lines = filled.filter((line) => !titles.has(line))
  const entries = lines.filter(({ isHeading }) => !isHeading)
  const rows = entries.filter((line) => filledCount(line) > 1)
  const isTable = rows.length > (isSheet ? 0 : entries.length / 2)
  // The marker tells the items of a list from the sentences around it, and is taken off again by the reader.
  const isList = entries.filter(({ level }) => level).length > entries.length / 3

  function textOf({ cells, isHeading, level }: Line): string {
    const only = cells.find(isFilled) ?? ''
    if (isHeading) return `[${oneLine(only).replace(/[[\]]/g, '')}]`
    const marker = isList && level ? `${'  '.repeat(level - 1)}• ` : ''
    if (cells.length > 1 && rows.length > 0) return marker + Array.from(cells, oneLine).map(quoted).join('\t')
    // A paragraph keeps its tabs and the spaces that line it up.
    return marker + only.replace(/(?!\t)\p{Cc}|[\u2028\u2029]/gu, ' ').trim()
  }

  const spend = createBudget()
  const text = lines.map((line, index) => {
    const gap = line.number - (lines[index - 1]?.number ?? 1)
    spend(gap + line.cells.reduce((sum, cell) => sum + cell.length, line.cells.length))
    return '\n'.repeat(Math.max(gap, Math.min(index, 1))) + textOf(line)
  })
  const list = readWordList(text.join(''), { ...options, separator: options.separator ?? (isTable ? '\t' : undefined) })
  const left = [...titles].map(({ number, cells }) => ({
    ...TITLE,
    line: number,
    text: oneLine(cells.join(' ')).slice(0, 200),
  }))
  const hidden = all.find((line) => line.hidden)?.hidden
  if (hidden) list.warnings.push(hiddenCells(oneLine(hidden).slice(0, 200)))
  const column = list.columns.findIndex(({ role }) => role === 'word')
  const isWord = ({ cells }: Line) => oneLine(cells[column]) !== list.columns[column]?.name
  const joined = entries.find((line) => /\S *\r?\n *\p{L}/u.test(line.cells[column] ?? '') && isWord(line))
  if (joined) list.warnings.push(joinedLines(joined.number, oneLine(joined.cells[column]).slice(0, 200)))
  return { ...list, skipped: [...left, ...list.skipped].sort((a, b) => a.line - b.line) }
}

/** In a document that is mostly tables, a sentence outside them is a note to the pupils. */
function notesIn(lines: Line[]): Line[] {
  const paragraphs = lines.filter(({ cells, isHeading, level }) => cells.length === 1 && !isHeading && !level)
  const rows = lines.filter((line) => filledCount(line) > 1)
  const isSentence = (text = '') => /\p{L} .*[.!?]$/u.test(text.trim().slice(-200)) && !/\t|[:=] | [-–—] /.test(text)
  return rows.length > paragraphs.length ? paragraphs.filter(({ cells }) => isSentence(cells[0])) : []
}

/** Headings are categories only if one of them divides the list. If all come before it, they are its title. */
function titlesIn(lines: Line[]): Line[] {
  const start = lines.findIndex(({ isHeading }) => !isHeading)
  const isDivided = lines.some(({ isHeading }, index) => isHeading && index > start)
  return isDivided ? [] : lines.slice(0, Math.max(0, start))
}
