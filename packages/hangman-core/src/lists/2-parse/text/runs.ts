import { notice } from '../../notices.js'
import { type Report, type Row, type Table, excerpt } from '../../table.js'
import { USUAL } from './candidates.js'
import { entryLines, isDecoration, sectionOf } from './lines.js'
import { isRunOfWords, splitOneLine } from './one-line.js'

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
      // A title that is no category is left over, and listed as skipped.
      group = section ?? (runs.length > 1 ? text : group)
      continue
    }
    const words = splitOneLine({ text, line: index + 1 }, separator, report)
    if (!words) return undefined
    for (const row of words) rows.push(Object.assign(row, { group }))
  }
  const [title = ''] = entries
  if (entries.length > 1) {
    report.warnings.push(notice('guessed-heading', { line: lines.indexOf(title) + 1, sample: excerpt(title.trim()) }))
  }
  return { rows, names: [], separator }
}
