import { splitAnnotation } from '../annotations.js'
import { SAMPLE_SIZE, hasLetter, mean, share, wordCount } from '../evidence.js'
import { type Roles, type Table, excerpt } from '../table.js'
import type { Notice } from '../types.js'
import { type NameKind, isTopic, kindOf } from '../vocabulary/recognise.js'

/** Statistics about a column, from its name and a sample of its cells. */
export interface Profile {
  index: number
  name: string
  kind?: NameKind
  /** Its cell in each row of the sample. */
  inRows: string[]
  /** The cells that are not empty. */
  cells: string[]
  /** The share of rows whose cell is not empty. */
  fill: number
  /** Whether it holds words or sentences, as opposed to numbers, codes, addresses or pronunciations. */
  isText: boolean
  hasEmoji: boolean
  isGender: boolean
  /** Whether it repeats one value, or a few short ones. */
  isMark: boolean
  /** The number of distinct cells divided by the number of cells. */
  variety: number
  /** The mean number of words in a cell, without its annotation. */
  length: number
  isTopics: boolean
}

/** The column for each role, the unused columns, and a warning if the word column is uncertain. */
export type Assignment = { roles: Roles; words?: Profile; hints?: Profile; unused: Profile[]; doubt?: Notice }

const CODE = /^\S*\d\S*\d\S*$|^[a-z]{0,4}[-_]?\d+$|^(true|false|null)$|^\/.*\/$|^\[.*\]$/i
const GENDER =
  /^\(?(der|die|das|l[aeo]s?|l['’]|une?|[ei]l|het|de|en|ett|[mfnwмжс]|m\/f|pl|(mas[ck]|f[eé]m|neut)\p{L}*)\.?\)?$/iu

/** Matches the file extension in an image URL. */
export const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif)($|[?#])/i

/** Matches the file extension in an audio URL. */
export const SOUND = /\.(mp3|wav|og[ga]|opus|m4a|aac|flac)($|[?#])/i

/** Whether a cell is a URL, or the name of an image or audio file. */
export const isAddress = (cell: string): boolean =>
  /^(https?:\/\/|www\.|data:image\/)\S+$/i.test(cell) ||
  (!cell.includes(' ') && (PICTURE.test(cell) || SOUND.test(cell)))

export const isEmoji = (cell: string): boolean =>
  /^([\p{ExtPict}\p{RI}]|\d\ufe0f?\u20e3)/u.test(cell) && !hasLetter(cell)

/** Profiles each column. It samples the whole table, because a sorted table starts with a single category. */
export function profileColumns({ rows, names = [] }: Table, width: number): Profile[] {
  const step = Math.ceil(rows.length / SAMPLE_SIZE)
  const sample = rows.filter((_, index) => index % step === 0)
  return Array.from({ length: width }, (_, index) => {
    const name = names[index]?.trim() ?? ''
    const inRows = sample.map((row) => excerpt(row.cells[index]?.trim() ?? ''))
    const cells = inRows.filter(Boolean)
    const different = new Set(cells.map((cell) => cell.toLowerCase())).size
    const length = mean(cells, (cell) => wordCount(splitAnnotation(cell).word))
    const isGender = share(cells, (cell) => GENDER.test(cell)) > 0.8 && (different < cells.length || width > 2)
    const isMark = cells.length >= different * 3 && (different === 1 || length < 3)
    return {
      index,
      name,
      inRows,
      // "value" usually names the word column, but after "key" it names the hints.
      kind: /^keys?$/i.test(names[index - 1] ?? '') && /^values?$/i.test(name) ? 'meaning' : kindOf(name),
      cells,
      fill: cells.length / sample.length,
      isText: !isGender && share(cells, (cell) => hasLetter(cell) && !CODE.test(cell) && !isAddress(cell)) >= 0.5,
      hasEmoji: !isMark && cells.some(isEmoji) && share(cells, (cell) => isEmoji(cell) || isAddress(cell)) > 0.5,
      isGender,
      isMark,
      variety: different / (cells.length || 1),
      length,
      isTopics: share(cells.slice(0, 50), isTopic) > 0.7,
    }
  })
}
