import { HangmanError, type Params } from '../error.js'
import type { Notice, NoticeCode, ReadErrorCode } from './types.js'

// Params need no translation: they are numbers, text from the file, and names such as "PDF" or "windows-1251".

const ERRORS = {
  'file-too-large': (p: { megabytes: number }) => `The file is over ${p.megabytes} MB. Split it into smaller lists.`,
  'nested-too-deep': (p: { max: number }) => `The file is nested more than ${p.max} levels deep. Use a flatter list.`,
  'spreadsheet-file': (p: { format: string }) =>
    `This is a spreadsheet (${p.format}). Save it as CSV, or copy its cells and paste them as text.`,
  'document-file': (p: { format: string }) =>
    `This is a document (${p.format}). Copy the words from it, and paste or save them as plain text.`,
  'picture-file': (p: { format: string }) =>
    `This is a picture (${p.format}). Type its words as text, one on each line.`,
  'anki-package': () => 'This is an Anki package (.apkg). In Anki, export the deck as "Notes in Plain Text".',
  'unsupported-file': (p: { format: string }) =>
    `Files of this kind (${p.format}) cannot be read. Use plain text, CSV, JSON or KVTML.`,
  'not-text': () => 'This file is not text. Save the list as plain text or CSV, in UTF-8.',
  'broken-file': (p: { format: string; line: number }) =>
    `The ${p.format} is broken at line ${p.line}. Mend it there, or export the file again.`,
  'empty-list': () => 'No words were found. Write one word or phrase on each line.',
  'unknown-column': (p: { column: string | number }) =>
    `The list has no column "${p.column}". Choose one of the columns that it has.`,
  'invalid-option': (p: { option: string }) =>
    `The option ${p.option} is not valid. A column is a header name, a number from 0 or, except for the words, null; a separator is some text; an encoding is a name such as windows-1250; annotations is true or false.`,
}

/** A `column` in these messages counts from 1. */
const WARNINGS = {
  'guessed-encoding': (p: { encoding: string; sample: string }) =>
    `The encoding was unclear, so the text was read as ${p.encoding}. If "${p.sample}" looks wrong, name the encoding, or save the file as UTF-8.`,
  'garbled-text': (p: { sample: string }) =>
    `Some letters were lost before the file was read, as in "${p.sample}". Save the original again as UTF-8.`,
  'unclosed-quote': (p: { line: number }) =>
    `A quotation mark on line ${p.line} is never closed, so it was read as text. Close it or remove it.`,
  'guessed-separator': (p: { separator: string; sample: string }) =>
    `Lines such as "${p.sample}" were split at "${p.separator}". If that is wrong, name the separator, or put each phrase in quotation marks.`,
  'unsplit-lines': (p: { separator: string; sample: string }) =>
    `Lines such as "${p.sample}" were kept whole. If "${p.separator}" should split them, name it as the separator, or put a tab in its place.`,
  'several-per-line': (p: { sample: string }) =>
    `Lines such as "${p.sample}" were read as several words. If that is wrong, choose the word column, or write one entry on each line.`,
  'hint-on-next-line': (p: { sample: string }) =>
    `Every second line, such as "${p.sample}", was read as the hint for the line above. If that is wrong, put each entry in quotation marks.`,
  'guessed-heading': (p: { line: number; sample: string }) =>
    `Line ${p.line}, "${p.sample}", was read as a heading. If it is a word, move it to the end of the list.`,
  'guessed-columns': (p: { column: number; sample: string }) =>
    `The words were taken from column ${p.column}, which starts with "${p.sample}". If that is wrong, choose the columns, or add a header such as "word, hint, category".`,
  'category-first': (p: { sample: string }) =>
    `What stands before the words, such as "${p.sample}", was read as their category. If that is wrong, choose the columns, or add a header such as "word, hint".`,
  'column-per-category': (p: { sample: string }) =>
    `Each column was read as a category of words, such as "${p.sample}". If that is wrong, choose the word column.`,
  'strange-word': (p: { line: number; sample: string }) =>
    `"${p.sample}" on line ${p.line} does not look like a word to guess. If it was misread, mend it, or choose other columns or another separator.`,
  'odd-row': (p: { line: number; sample: string }) =>
    `The entry "${p.sample}" on line ${p.line} is unlike most of the others. Check its word and its hint.`,
  'unused-text': (p: { sample: string }) =>
    `Some text was not used, such as "${p.sample}". If it belongs in the game, choose other columns or another separator.`,
  'hint-has-word': (p: { word: string }) =>
    `Most hints give their word away, as that of "${p.word}" does. Choose another hint column, or none.`,
  'many-skipped': (p: { total: number; max: number }) =>
    `${p.total} entries were left out, and only the first ${p.max} are listed. Check that this is the right file.`,
}

/** The reasons for skipping an entry. */
const SKIPS = {
  'repeated-word': (p: { word: string; firstLine: number }) => `"${p.word}" is already on line ${p.firstLine}.`,
  'missing-word': () => 'This entry has no word. Add one, or choose another word column.',
  'no-letters': (p: { word: string }) => `"${p.word}" has no letter to guess. Use a word that has one.`,
  'word-too-long': (p: { max: number }) => `A word is over ${p.max} characters. Use a shorter one.`,
  'not-an-entry': () => 'This was read as a title or a note, not as a word.',
}

type Released = NoticeCode | ReadErrorCode
const MESSAGES = { ...ERRORS, ...WARNINGS, ...SKIPS } satisfies Record<Released | 'odd-row' | 'unused-text', unknown>
type Code = keyof typeof MESSAGES
type ParamsOf<C extends Code> = Parameters<(typeof MESSAGES)[C]>

const messageOf = (code: Code, params: Params = {}) => (MESSAGES[code] as (params: Params) => string)(params)

/** Makes a warning, or the reason for skipping an entry. */
export function notice<C extends Exclude<Code, ReadErrorCode>>(code: C, ...[params]: ParamsOf<C>): Notice {
  return { code, params: params ?? {}, message: messageOf(code, params) }
}

export function warnOnce({ warnings }: { warnings: Notice[] }, warning: Notice): void {
  if (!warnings.some(({ code }) => code === warning.code)) warnings.push(warning)
}

/** Makes the error for a file that cannot be read. */
export const refusal = <C extends ReadErrorCode>(code: C, ...params: ParamsOf<C>): HangmanError =>
  new HangmanError(code, messageOf(code, params[0]), params[0])
