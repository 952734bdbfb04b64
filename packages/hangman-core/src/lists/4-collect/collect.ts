import { alphabetFor } from '../../alphabets/guess/alphabet-for.js'
import { isLetter } from '../../rules/letters.js'
import { checkWord, isTooLong, normalizeWord } from '../../rules/word.js'
import type { Word } from '../../types.js'
import { notice, refusal } from '../notices.js'
import { type Entry, type Report, skip } from '../table.js'
import type { Notice } from '../types.js'
import { numbering } from './numbering.js'
import { tidy, tidyWord } from './tidy.js'

/** The length of a short word with its separator, which tells how many words a text may hold. */
const SHORT_ENTRY = 5

/** Makes a word of each entry that can be played, and records why the others are left out. */
export function collect(entries: Iterable<Entry>, textLength: number, report: Report): Word[] {
  const words: Word[] = []
  const all = [...entries]
  const { lang } = alphabetFor(all.map((entry) => entry.word))
  const numberOf = numbering(textLength / SHORT_ENTRY)
  // By its number, a word's first line, until it is repeated; from then on, the notice that all its repeats share.
  const seen: (number | Notice)[] = []

  function repeatOf(word: string, line: number): Notice | undefined {
    const number = numberOf(normalizeWord(word, lang))
    const earlier = seen[number]
    const repeat = typeof earlier === 'number' ? notice('repeated-word', { word, firstLine: earlier }) : earlier
    seen[number] = repeat ?? line
    return repeat
  }

  for (const entry of all) {
    const word = tidyWord(entry.word)
    const fault = faultOf(word) ?? repeatOf(word, entry.line)
    if (fault) skip(report, entry, fault)
    else words.push(wordOf(word, tidy(entry.hint), tidy(entry.category)))
  }
  if (words.length === 0) throw refusal('empty-list')
  return words
}

// An object that is made whole takes less memory than one that gains its fields later.
function wordOf(word: string, hint: string, category: string): Word {
  if (category) return hint ? { word, hint, category } : { word, category }
  return hint ? { word, hint } : { word }
}

function faultOf(word: string): Notice | undefined {
  if (word === '') return notice('missing-word')
  if (isTooLong(word)) return notice('word-too-long', { max: Number(checkWord(word)?.params.max) })
  // What a spreadsheet leaves where a formula failed
  if (/^#(N\/A|[A-Z/0]{3,5}[!?])$/.test(word)) return notice('missing-word')
  return isLetter(word) || [...word].some(isLetter) ? undefined : notice('no-letters', { word })
}
