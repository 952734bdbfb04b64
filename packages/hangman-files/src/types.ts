import type { ReadOptions, WordList } from 'hangman-core/lists'

/** Settles what {@link readWordFile} would otherwise work out by itself. */
export interface FileOptions extends ReadOptions {
  /** A sheet's name in any case, or its position in `sheets` from 0. Without it, the first sheet with a list is read. */
  sheet?: string | number
}

/** What a file holds. */
export interface WordFile extends WordList {
  /** The names of a workbook's sheets, without the hidden ones. Other files have none. */
  sheets?: string[]
}

/** The codes of the errors that {@link readWordFile} has beside those of `readWordList`. */
export type FileErrorCode = 'locked-file' | 'damaged-file' | 'unknown-sheet'

/** A warning that only {@link readWordFile} has. It also has `hidden-cells` and `joined-lines`. */
export type FileNoticeCode = 'other-sheets'
