import { splitAnnotation } from '../annotations.js'
import { SAMPLE_SIZE, hasLetter, mean, share, wordCount } from '../evidence.js'
import { type Table, excerpt } from '../table.js'
import { type NameKind, isTopic, kindOf } from '../vocabulary/recognise.js'

/** What the name and the first cells of a column say about it. */
export interface Profile {
  index: number
  name: string
  kind?: NameKind
  /** Its cell in each row of the sample. */
  inRows: string[]
  /** Its cells that hold something. */
  cells: string[]
  /** The share of rows that have something in it. */
  fill: number
  /** Whether it holds words or sentences, as opposed to numbers, codes, addresses or pronunciations. */
  isText: boolean
  isEmoji: boolean
  /** The share of its cells that differ from each other. */
  variety: number
  /** The mean number of words in a cell, without its annotation. */
  length: number
  isTopics: boolean
}

const CODE =
  /^(https?:|www\.)|\.(png|jpe?g|gif|svg|webp|mp3|wav|ogg)$|^\S*\d\S*\d\S*$|^[a-z]{0,4}[-_]?\d+$|^(true|false|null)$|^\/.*\/$|^\[.*\]$/i

/** Profiles the columns, from rows spread over the whole table, since a sorted one starts with one category. */
export function profileColumns({ rows, names = [] }: Table, width: number): Profile[] {
  const step = Math.ceil(rows.length / SAMPLE_SIZE)
  const sample = rows.filter((_, index) => index % step === 0)
  return Array.from({ length: width }, (_, index) => {
    const name = names[index]?.trim() ?? ''
    const inRows = sample.map((row) => excerpt(row.cells[index]?.trim() ?? ''))
    const cells = inRows.filter(Boolean)
    return {
      index,
      name,
      inRows,
      // Alone, "value" names the words. After "key" it does not.
      kind: /^keys?$/i.test(names[index - 1] ?? '') && /^values?$/i.test(name) ? 'meaning' : kindOf(name),
      cells,
      fill: cells.length / sample.length,
      isText: share(cells, (cell) => hasLetter(cell) && !CODE.test(cell)) >= 0.5,
      isEmoji: share(cells, (cell) => /^[\p{ExtPict}\p{RI}]/u.test(cell)) > 0.5,
      variety: new Set(cells.map((cell) => cell.toLowerCase())).size / (cells.length || 1),
      length: mean(cells, (cell) => wordCount(splitAnnotation(cell).word)),
      isTopics: share(cells.slice(0, 50), isTopic) > 0.7,
    }
  })
}
