import { HangmanError } from '../../index.js'
import { type ReadOptions, readWordList } from '../index.js'

/** A list in short: each word as `word <annotation>|hint|category`, and the codes of its warnings. */
export function read(input: string | Uint8Array, options?: ReadOptions) {
  const { words, warnings } = readWordList(input, options)
  return {
    words: words.map(({ word, annotation, hint = '', category = '' }) =>
      `${word}${annotation ? ` <${annotation}>` : ''}|${hint}|${category}`.replace(/\|+$/, ''),
    ),
    warnings: warnings.map(({ code }) => code),
  }
}

/** What `read` gives for a file that needs no warning. */
export const clean = (...words: string[]) => ({ words, warnings: [] })

/** The error that a file is refused with. */
export function refusalOf(input: string | Uint8Array, options?: ReadOptions) {
  try {
    readWordList(input, options)
  } catch (error) {
    if (error instanceof HangmanError) return error
    throw error
  }
  throw new Error('The file was read.')
}

/** Bytes, written one to a character. */
export const bytes = (text: string) => Uint8Array.from(text, (char) => char.charCodeAt(0))
