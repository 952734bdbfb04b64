import type { Params } from '../error.js'
import type { Word } from '../types.js'

/** Codes of the reader's warnings and of its reasons for leaving an entry out. It also has `odd-row` and `unused-text`. */
export type NoticeCode =
  | 'guessed-encoding'
  | 'garbled-text'
  | 'unclosed-quote'
  | 'guessed-separator'
  | 'unsplit-lines'
  | 'several-per-line'
  | 'hint-on-next-line'
  | 'guessed-heading'
  | 'guessed-columns'
  | 'category-first'
  | 'column-per-category'
  | 'strange-word'
  | 'hint-has-word'
  | 'many-skipped'
  | 'repeated-word'
  | 'missing-word'
  | 'no-letters'
  | 'word-too-long'
  | 'not-an-entry'

/** The codes of the errors with which the reader refuses a file. */
export type ReadErrorCode =
  | 'file-too-large'
  | 'nested-too-deep'
  | 'spreadsheet-file'
  | 'document-file'
  | 'picture-file'
  | 'anki-package'
  | 'unsupported-file'
  | 'not-text'
  | 'broken-file'
  | 'empty-list'
  | 'unknown-column'
  | 'invalid-option'

/** Something to tell the owner of a list. The message is English; `code` and `params` let an app translate it. */
export interface Notice {
  /** The kind of notice, such as a {@link NoticeCode}. It stays the same in every release. */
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
  /** The encoding of the bytes, as `TextDecoder` names it, such as `windows-1250`. A byte-order mark overrules it. */
  encoding?: string
  /** `false` keeps brackets, endings and phonetics in the word, in place of moving them to its `annotation`. */
  annotations?: boolean
  /** `true` keeps every repeat of a word, such as `Sie` after `sie`, in place of skipping it. */
  repeats?: boolean
  /** `true` asks for {@link WordList.origins}. */
  origins?: boolean
}

/** Where in the file a word was read. */
export interface Origin {
  /** Where its entry starts, from 1. */
  line: number
  /** The entry, cut short if it is very long. It does not depend on which column has which role. */
  text: string
  /** What it has in each of {@link WordList.columns}, cut short likewise. Empty where every cell is a word. */
  cells: string[]
}

/** What a file holds. */
export interface WordList {
  /** The words in the file's order, at least one. */
  words: Word[]
  /** The entries that were left out, such as a repeat in any case. Past 10,000, a warning counts them. */
  skipped: SkippedEntry[]
  /** The guesses that could be wrong; none for a clean file. */
  warnings: Notice[]
  /** The columns that were found, for an app that lets people say which is which. */
  columns: Column[]
  /** The language of the words, as the file declares it: the locale in KVTML, or `lang` at the top of JSON. */
  lang?: string
  /** One for each word, if the option `origins` asks: for an app that lets people edit rows, or pick them by a column. */
  origins?: Origin[]
}
