import { isLetter } from '../../rules/letters.js'
import { checkWord, isTooLong } from '../../rules/word.js'
import type { Word } from '../../types.js'
import { notice, refusal } from '../notices.js'
import { type Entry, type Report, skip } from '../table.js'
import type { Notice } from '../types.js'
import { tidy, tidyWord } from './tidy.js'

/** Makes a word of each entry that can be played, and records why the others are left out. */
export function collect(entries: Iterable<Entry>, report: Report): Word[] {
  const words: Word[] = []
  // A word's first line, until it is repeated; from then on, the notice that all its repeats share.
  const seen = new Map<string, number | Notice>()

  function repeatOf(word: string, line: number): Notice | undefined {
    const key = withoutCase(word)
    const earlier = seen.get(key)
    const repeat = typeof earlier === 'number' ? notice('repeated-word', { word, firstLine: earlier }) : earlier
    seen.set(key, repeat ?? line)
    return repeat
  }

  for (const entry of entries) {
    const word = tidyWord(entry.word)
    const fault = faultOf(word) ?? repeatOf(word, entry.line)
    if (fault) {
      skip(report, entry, fault)
      continue
    }
    const result: Word = { word }
    const hint = tidy(entry.hint)
    const category = tidy(entry.category)
    if (hint) result.hint = hint
    if (category) result.category = category
    words.push(result)
  }
  if (words.length === 0) throw refusal('empty-list')
  return words
}

function withoutCase(word: string): string {
  const lower = word.toLowerCase()
  // Lower-casing picks σ or ς by position, and leaves the dot of İ behind.
  return /ς|\u0307/.test(lower) ? lower.replaceAll('ς', 'σ').replaceAll('i\u0307', 'i') : lower
}

function faultOf(word: string): Notice | undefined {
  if (word === '') return notice('missing-word')
  if (isTooLong(word)) return notice('word-too-long', { max: Number(checkWord(word)?.params.max) })
  // What a spreadsheet leaves where a formula failed
  if (/^#(N\/A|[A-Z/0]{3,5}[!?])$/.test(word)) return notice('missing-word')
  return isLetter(word) || [...word].some(isLetter) ? undefined : notice('no-letters', { word })
}
