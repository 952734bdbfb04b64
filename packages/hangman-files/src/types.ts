import type { ReadOptions, WordList } from 'hangman-core/lists'

/** Options that override the guesses of {@link readWordFile}. */
export interface FileOptions extends ReadOptions {
  /** A sheet's name in any case, or its position in `sheets` from 0. Without it, the first sheet with a list is read. */
  sheet?: string | number
}

/** The result of reading a file. */
export interface WordFile extends WordList {
  /** The names of a workbook's sheets, without the hidden ones. Other files have none. */
  sheets?: string[]
}

/** The error codes that {@link readWordFile} adds to those of `readWordList`. */
export type FileErrorCode = 'locked-file' | 'damaged-file' | 'unknown-sheet'

/** A warning code that {@link readWordFile} adds. This type omits two more: `hidden-cells` and `joined-lines`. */
export type FileNoticeCode = 'other-sheets'
