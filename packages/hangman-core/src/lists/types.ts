import type { Params } from '../error.js'
import type { Word } from '../types.js'

/** Something to tell the owner of a list. The message is English; `code` and `params` let an app translate it. */
export interface Notice {
  /** The kind of notice. Codes stay the same from release to release. */
  code: string
  /** The values that the message names. */
  params: Params
  /** What happened, and what to do about it. */
  message: string
}

/** An entry that was left out, and why. */
export interface SkippedEntry extends Notice {
  /** Where it starts in the file, from 1. */
  line: number
  /** The entry, cut short if it is very long. */
  text: string
}

/** What a column is used for. */
export type ColumnRole = 'word' | 'hint' | 'category'

/** A column of the list. Sections, JSON groups and KVTML lessons form one more column, the last. */
export interface Column {
  /** Its header or JSON key, if it has one. */
  name?: string
  /** Its first three values. */
  samples: string[]
  /** What it was used for, if anything. */
  role?: ColumnRole
}

/** A header name in any case, a position in {@link WordList.columns} from 0, or `null` for none. */
export type ColumnChoice = string | number | null

/** Settles what the reader would otherwise work out by itself. */
export interface ReadOptions {
  /** The column of words. A list cannot do without one, so `null` is refused. */
  wordColumn?: ColumnChoice
  /** The column of hints. */
  hintColumn?: ColumnChoice
  /** The column of categories. */
  categoryColumn?: ColumnChoice
  /** What stands between the columns of a text file, or between the words of a single line. `'\n'` keeps lines whole. */
  separator?: string
}

/** What a file holds. */
export interface WordList {
  /** The words in the file's order, at least one. */
  words: Word[]
  /** The entries that were left out, such as a repeat in any case. */
  skipped: SkippedEntry[]
  /** The guesses that could be wrong; none for a clean file. */
  warnings: Notice[]
  /** The columns that were found, for an app that lets people say which is which. */
  columns: Column[]
}
