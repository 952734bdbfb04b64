import { HangmanError } from 'hangman-core'
import type { Notice } from 'hangman-core/lists'
import type { FileErrorCode, FileNoticeCode } from './types.js'

/** The size limits, in megabytes. */
export const LIMITS = { file: 10, unpacked: 50 }

export const MEGABYTE = 2 ** 20

type Params = Notice['params']

const refusal = (code: FileErrorCode, message: string, params = {}) => new HangmanError(code, message, params)

/** The error for a file, or the text in it, that is over a limit. */
export const tooLarge = (limit: keyof typeof LIMITS): HangmanError =>
  new HangmanError(
    'file-too-large',
    `The ${limit === 'file' ? 'list' : 'unpacked file'} is over ${LIMITS[limit]} MB. Copy the words into a new file, or split it into smaller lists.`,
    { megabytes: LIMITS[limit] },
  )

export const locked = (): HangmanError =>
  refusal('locked-file', 'This file is locked with a password. Open it, and save a copy without one.')

/** The error for an archive that was cut short or altered. */
export const damaged = (): HangmanError =>
  refusal('damaged-file', 'This file is damaged or incomplete. Download it again, or open it and save a new copy.')

/** The error for a `sheet` option that matches no sheet. */
export function unknownSheet(sheet: string | number, sheets: { name: string }[]): HangmanError {
  const names = sheets.map(({ name }) => name).join(', ')
  return refusal('unknown-sheet', `The file has no sheet "${sheet}". Choose one of: ${names}.`, { sheet })
}

const MESSAGES = {
  'other-sheets': (p: Params) =>
    `Only the sheet "${p.sheet}" was read, and others have text too. To read another, choose the sheet.`,
  'hidden-cells': (p: Params) =>
    `Hidden or filtered rows and columns were not read, such as "${p.sample}". To use them, show them and save the file again.`,
  'joined-lines': (p: Params) =>
    `The lines of a cell were read as one word, "${p.sample}", on line ${p.line}. If they are several words, give each a row.`,
  'guessed-encoding': (p: Params) =>
    `The text was read as ${p.encoding}. If "${p.sample}" looks wrong, name the encoding, or save the file as UTF-8.`,
  'not-an-entry': () => 'This was read as a title or a note, not as a word.',
} satisfies Record<FileNoticeCode, unknown> & Record<string, unknown>

/** Makes a warning, or the reason for skipping an entry. */
export function notice(code: keyof typeof MESSAGES, params: Params = {}): Notice {
  return { code, params, message: MESSAGES[code](params) }
}

/** Whether an error means that the list has no words. */
export const isEmptyList = (error: unknown): boolean => error instanceof HangmanError && error.code === 'empty-list'
