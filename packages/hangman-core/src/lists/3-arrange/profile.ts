import { splitAnnotation } from '../annotations.js'
import { SAMPLE_SIZE, hasLetter, mean, share, wordCount } from '../evidence.js'
import { type Roles, type Table, excerpt } from '../table.js'
import type { Notice } from '../types.js'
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
  hasEmoji: boolean
  isGender: boolean
  /** Whether it has the same value, or a few short ones, over and over. */
  isMark: boolean
  /** The share of its cells that differ from each other. */
  variety: number
  /** The mean number of words in a cell, without its annotation. */
  length: number
  isTopics: boolean
}

/** Which column is which, those that have no role, and the warning if the words' column is in doubt. */
export type Assignment = { roles: Roles; words?: Profile; hints?: Profile; unused: Profile[]; doubt?: Notice }

const CODE = /^\S*\d\S*\d\S*$|^[a-z]{0,4}[-_]?\d+$|^(true|false|null)$|^\/.*\/$|^\[.*\]$/i
const GENDER =
  /^\(?(der|die|das|l[aeo]s?|l['’]|une?|[ei]l|het|de|en|ett|[mfnwмжс]|m\/f|pl|(mas[ck]|f[eé]m|neut)\p{L}*)\.?\)?$/iu

/** The end of a picture's address. */
export const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif)($|[?#])/i

/** The end of a sound's address. */
export const SOUND = /\.(mp3|wav|og[ga]|opus|m4a|aac|flac)($|[?#])/i

/** Whether a cell is a web address, or the name of a picture or a sound. */
export const isAddress = (cell: string): boolean =>
  /^(https?:\/\/|www\.|data:image\/)\S+$/i.test(cell) ||
  (!cell.includes(' ') && (PICTURE.test(cell) || SOUND.test(cell)))

/** Whether a cell is a picture made of emoji. */
export const isEmoji = (cell: string): boolean =>
  /^([\p{ExtPict}\p{RI}]|\d\ufe0f?\u20e3)/u.test(cell) && !hasLetter(cell)

/** Profiles the columns, from rows spread over the whole table, since a sorted one starts with one category. */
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
      // Alone, "value" names the words. After "key" it does not.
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
