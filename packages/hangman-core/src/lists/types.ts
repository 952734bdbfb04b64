import type { Params } from '../error.js'
import type { Word } from '../types.js'

/** The codes of warnings and skipped entries. This type omits two more: `odd-row` and `unused-text`. */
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

/** The codes of the errors that the reader throws. */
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

/** A warning about a list. The message is in English. Use `code` and `params` to translate it. */
export interface Notice {
  /** The kind of notice, such as a {@link NoticeCode}. It stays the same in every release. */
  code: string
  /** The values used in the message. */
  params: Params
  /** What happened, and what to do about it. */
  message: string
}

/** An entry that was left out, and why. */
export interface SkippedEntry extends Notice {
  /** The line where the entry starts, counted from 1. */
  line: number
  /** The entry's text, truncated to 200 characters. */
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

/** Options that override the reader's guesses. */
export interface ReadOptions {
  /** The column of words. `null` is an error, because every list needs one. */
  wordColumn?: ColumnChoice
  /** The column of hints. */
  hintColumn?: ColumnChoice
  /** The column of categories. */
  categoryColumn?: ColumnChoice
  /** The separator between the columns of a text file, or between the words of a single line. `'\n'` keeps lines whole. */
  separator?: string
  /** The encoding of the bytes, as `TextDecoder` names it, such as `windows-1250`. A byte-order mark overrides it. */
  encoding?: string
  /** Set to `false` to keep brackets, endings and phonetics in the word. By default they move to `annotation`. */
  annotations?: boolean
  /** Set to `true` to keep duplicates, such as `Sie` after `sie`. By default they are skipped. */
  repeats?: boolean
  /** Set to `true` to get {@link WordList.origins}. */
  origins?: boolean
}

/** Where in the file a word was read. */
export interface Origin {
  /** The line where the entry starts, counted from 1. */
  line: number
  /** The entry's text, truncated to 200 characters. It is the same whichever columns are chosen. */
  text: string
  /** The entry's cell in each of {@link WordList.columns}, also truncated. Empty if every cell of the file is a word. */
  cells: string[]
}

/** The result of reading a list. */
export interface WordList {
  /** The words in the file's order, at least one. */
  words: Word[]
  /** The entries that were left out, such as duplicates. At most 10,000 are listed, and a warning counts the rest. */
  skipped: SkippedEntry[]
  /** The guesses that could be wrong. Empty for a clean file. */
  warnings: Notice[]
  /** The columns that were found. Use them to build a column picker. */
  columns: Column[]
  /** The language of the words, as the file declares it: the locale in KVTML, or `lang` at the top of JSON. */
  lang?: string
  /** The origin of each word, if the option `origins` is set. Use it to let people edit or filter rows. */
  origins?: Origin[]
}
