import { strToU8 } from 'fflate'
import { HangmanError, type Alphabet } from 'hangman-core'
import { readWordList, type Notice, type ReadOptions, type WordList } from 'hangman-core/lists'
import { readCode } from '../../../game/link/code.js'
import type { Columns, Source } from './draft.js'

/** What was found in a draft's source. */
export interface Reading extends WordList {
  /** Why there are no words. */
  error?: Notice
  /** The alphabet of a link. */
  alphabet?: Alphabet
}

const NOTHING: Reading = { words: [], skipped: [], warnings: [], columns: [] }

function attempt(source: Source, options: ReadOptions): Reading {
  if (source.kind === 'link') {
    const opened = readCode(source.code)
    return 'fault' in opened ? NOTHING : { ...NOTHING, words: [...opened.game.words], alphabet: opened.game.alphabet }
  }
  if (source.kind === 'text' && source.text.trim() === '') return NOTHING
  try {
    return readWordList(source.kind === 'text' ? source.text : strToU8(atob(source.base64), true), options)
  } catch (thrown) {
    return { ...NOTHING, error: thrown instanceof HangmanError ? thrown : new HangmanError('not-text', 'Not text.') }
  }
}

/** Reads a source. If a choice of columns leaves no words, the columns are still given, so that it can be changed. */
export function read(source: Source, separator = '', columns: Columns = {}): Reading {
  const split = { separator: separator || undefined }
  const { word: wordColumn, hint: hintColumn, category: categoryColumn } = columns
  const reading = attempt(source, { ...split, wordColumn, hintColumn, categoryColumn })
  const blind = reading.error && Object.keys(columns).length > 0
  return blind ? { ...reading, columns: attempt(source, split).columns } : reading
}
