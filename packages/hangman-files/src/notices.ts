import { HangmanError } from 'hangman-core'
import type { Notice } from 'hangman-core/lists'
import type { FileErrorCode, FileNoticeCode } from './types.js'

/** The most that a file may hold, in megabytes. */
export const LIMITS = { file: 10, unpacked: 50 }

/** A megabyte. */
export const MEGABYTE = 2 ** 20

const refusal = (code: FileErrorCode, message: string, params = {}) => new HangmanError(code, message, params)

/** The error for a file, or the text in it, that is over a limit. */
export const tooLarge = (limit: keyof typeof LIMITS): HangmanError =>
  new HangmanError(
    'file-too-large',
    `The ${limit === 'file' ? 'list' : 'unpacked file'} is over ${LIMITS[limit]} MB. Copy the words into a new file, or split it into smaller lists.`,
    { megabytes: LIMITS[limit] },
  )

/** The error for a file that is encrypted. */
export const locked = (): HangmanError =>
  refusal('locked-file', 'This file is locked with a password. Open it, and save a copy without one.')

/** The error for an archive that was cut short or altered. */
export const damaged = (): HangmanError =>
  refusal('damaged-file', 'This file is damaged or incomplete. Download it again, or open it and save a new copy.')

/** The error for a `sheet` that the workbook lacks. */
export const unknownSheet = (sheet: string | number, sheets: string[]): HangmanError =>
  refusal('unknown-sheet', `The file has no sheet "${sheet}". Choose one of: ${sheets.join(', ')}.`, { sheet })

/** The warning that a workbook has more than was read. */
export const otherSheets = (sheet: string): Notice => ({
  code: 'other-sheets' satisfies FileNoticeCode,
  params: { sheet },
  message: `Only the sheet "${sheet}" was read, and others have text too. To read another, choose the sheet.`,
})

/** The warning that a sheet hides rows or columns with text in them. */
export const hiddenCells = (sample: string): Notice => ({
  code: 'hidden-cells',
  params: { sample },
  message: `Hidden or filtered rows and columns were not read, such as "${sample}". To use them, show them and save the file again.`,
})

/** The warning that a word was put together from several lines. */
export const joinedLines = (line: number, sample: string): Notice => ({
  code: 'joined-lines',
  params: { line, sample },
  message: `The lines of a cell were read as one word, "${sample}", on line ${line}. If they are several words, give each a row.`,
})

/** The warning that names the encoding which was detected. */
export const guessedEncoding = (encoding: string, sample: string): Notice => ({
  code: 'guessed-encoding',
  params: { encoding, sample },
  message: `The text was read as ${encoding}. If "${sample}" looks wrong, name the encoding, or save the file as UTF-8.`,
})

/** The reason for leaving out a title or a note. */
export const TITLE: Notice = {
  code: 'not-an-entry',
  params: {},
  message: 'This was read as a title or a note, not as a word.',
}

/** Whether the reader found nothing to play. */
export const isEmptyList = (error: unknown): boolean => error instanceof HangmanError && error.code === 'empty-list'
