import type { Report, Row, Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { hasMarkup, htmlToText } from './html.js'
import { type Separator, separatorOf } from './text/candidates.js'
import { sampleOf } from './text/lines.js'
import { splitRecords } from './text/records.js'
import { guessSeparator } from './text/separator.js'

const HEADER = /^#(separator|html|columns|(?:guid|notetype|deck|tags) column|notetype|deck|tags):(.*)/i
const CLOZE = /\{\{c[\d,]+::([^{}]*)\}\}/g
/** Matches a sound tag, and the space that marks the start of furigana in `お 茶[ちゃ]`. */
const UNSEEN = /\[sound:[^[\]]*\]| (?=\p{sc=Han}{1,20}\[\p{sc=Hiragana})/gu
const SEPARATORS = new Map(Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }))

function readHeaders(text: string): Map<string, string> {
  const headers = new Map<string, string>()
  for (const line of text.trimStart().split('\n', 20)) {
    if (!line.startsWith('#')) break
    const [, key, value = ''] = HEADER.exec(line) ?? []
    if (key) headers.set(key.toLowerCase(), value)
  }
  return headers
}

/** Reads Anki's text export, or returns `undefined` if the text has no Anki headers. The innermost deck is the category. */
export function parseAnki(text: string, options: ReadOptions, report: Report): Table | undefined {
  const headers = readHeaders(text)
  if (headers.size === 0) return undefined
  const setting = (key: string) => headers.get(key)?.trim() ?? ''
  const columnOf = (key: string) => Number.parseInt(setting(`${key} column`)) - 1
  const separator = options.separator ? separatorOf(options.separator) : statedSeparator(text, headers, report)
  const isHtml = /^true/i.test(setting('html'))
  const isPlain = /^false/i.test(setting('html'))
  const readCell = (cell: string) =>
    (isHtml || (!isPlain && hasMarkup(cell)) ? htmlToText(cell) : cell).replace(UNSEEN, '')
  const records = splitRecords(text.split('\n'), { ...separator, isCsv: true }, report)
  const rows = records.filter((row) => !row.text.startsWith('#'))
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map(columnOf)
  const deck = columnOf('deck')
  for (const row of rows) {
    row.cells = row.cells.map(readCell)
    row.group = (deck >= 0 ? (row.cells[deck] ?? '') : setting('deck')).split('::').at(-1)
    if (row.text.includes('{{c')) openCloze(row)
  }
  return { rows, reserved, names: headers.get('columns')?.split(separator.text) ?? [] }
}

function statedSeparator(text: string, headers: Map<string, string>, report: Report): Separator {
  const value = headers.get('separator') ?? ''
  const stated = SEPARATORS.get(/\w*/.exec(value.trim().toLowerCase())?.[0] ?? '') ?? value.charAt(0)
  // Saving the file from a spreadsheet can change the separator and leave the `#separator` header as it was.
  if (stated && text.includes(stated)) return separatorOf(stated)
  const guessed = guessSeparator(sampleOf(text.split('\n')), report)
  return guessed.isCsv ? guessed : separatorOf('\t')
}

/** Makes the first gap of a cloze note the word, and the sentence around it the hint. */
function openCloze({ cells }: Row): void {
  const field = cells.findIndex((cell) => cell.includes('{{c'))
  let word: string | undefined
  const sentence = cells[field]?.replace(CLOZE, (_, gap: string) => {
    const [answer = ''] = gap.split('::')
    word ??= answer
    return answer === word ? '…' : answer
  })
  // Move the replaced field to the end, because the headers refer to the other fields by position.
  if (word && sentence) cells.push(cells.splice(field, 2, word, sentence)[1] ?? '')
}
