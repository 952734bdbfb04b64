import { readWordList, type ReadOptions } from 'hangman-core/lists'
import { readCode } from '../../../game/link/code.js'
import type { Source } from './draft.js'
import { failure, NOTHING, withoutColumns, type Reading } from './reading.js'

function attempt(text: string, options: ReadOptions): Reading {
  try {
    return readWordList(text, options)
  } catch (thrown) {
    return failure(thrown)
  }
}

/** Reads a text or a link. If a choice of columns leaves no words, the columns are still given, so that it can be changed. */
export function readSource(source: Source, options: ReadOptions): Reading {
  if (source.kind === 'link') {
    const opened = readCode(source.code)
    return 'fault' in opened ? NOTHING : { ...NOTHING, words: [...opened.game.words], alphabet: opened.game.alphabet }
  }
  if (source.kind === 'file' || source.text.trim() === '') return NOTHING
  const reading = attempt(source.text, options)
  return reading.error ? { ...reading, columns: attempt(source.text, withoutColumns(options)).columns } : reading
}
