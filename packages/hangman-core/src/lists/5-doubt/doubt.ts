import type { Word } from '../../types.js'
import { alternation } from '../2-parse/text/stacked.js'
import type { Collected } from '../4-collect/collect.js'
import { SAMPLE_SIZE, caseOf, share, wordCount } from '../evidence.js'
import { notice, warnOnce } from '../notices.js'
import { MAX_TITLES, type Report } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isNumberedTitle, isTitle, isTopic } from '../vocabulary/recognise.js'
import { givesAway, mostGiveAway } from './giveaway.js'
import { doubtAmong } from './strange.js'

const MAX_STRANGE_WORDS = 5

/** These get a warning if only a few entries have them: no hint, a date as the word, a date or number as the hint. */
const ODDITIES: ((entry: Word) => boolean)[] = [
  ({ hint, clue }) => !hint && !clue,
  ({ word }) => /^(\S+ ){0,2}(19|20)\d\d$|\d[./-]\d\d?[./-]\d/.test(word),
  ({ hint = '' }) => /^\d[\d\s./:-]*$|^\d\d?-\p{L}{3}(-\d+)?$/u.test(hint),
]

/** Warns about words that look misread, whatever the format of the file. */
export function doubtWords(collected: Collected, options: ReadOptions, report: Report): void {
  warnOfStrangeWords(collected, options, report)
  warnOfOddRow(collected, report)
  const sample = collected.words.slice(0, SAMPLE_SIZE)
  if (options.hintColumn !== undefined || !mostGiveAway(sample)) return
  const first = sample.find(({ word, hint = '' }) => givesAway(word, hint))
  report.warnings.push(notice('hint-has-word', { word: first?.word ?? '' }))
}

/** Quotes the first entry with each oddity. Also warns if many entries were skipped. */
function warnOfOddRow({ words, lines }: Collected, report: Report): void {
  const warned = new Set(report.warnings.flatMap(({ params }) => [params.line, params.sample]))
  // If every second word is unlike its neighbours, it may be the hint of the one above.
  const takeTurns = !words.some(({ hint }) => hint) && alternation(words.slice(0, 60).map(({ word }) => word)) > 2.7
  const isSecond = (entry: Word) => entry === words[1]
  for (const test of takeTurns ? [isSecond] : ODDITIES.filter((each) => share(words, each) <= 0.25)) {
    const index = words.findIndex((word, at) => test(word) && !warned.has(lines[at]) && !warned.has(word.word))
    if (index < 0) continue
    warned.add(lines[index])
    report.warnings.push(notice('odd-row', { line: lines[index] ?? 0, sample: words[index]?.word ?? '' }))
  }
  const skipped = (...codes: string[]) => report.skipped.filter(({ code }) => codes.includes(code))
  const lost = [...skipped('missing-word', 'word-too-long', 'no-letters'), ...skipped('not-an-entry').slice(MAX_TITLES)]
  const sample = lost[0]?.text ?? ''
  if (lost.length > Math.max(2, words.length / 3)) report.warnings.push(notice('unused-text', { sample }))
}

function warnOfStrangeWords({ words, lines }: Collected, options: ReadOptions, report: Report): void {
  const doubtOf = doubtAmong(words.slice(0, SAMPLE_SIZE).map(({ word }) => word))
  const isOutOfPlace = outOfPlaceAmong(words.slice(0, SAMPLE_SIZE))
  // A tab separator only means that the list is a table. Its cells may still need splitting.
  const isSeparatorSettled = options.separator !== undefined && options.separator !== '\t'
  let count = 0
  for (const [index, entry] of words.entries()) {
    const { word: sample, hint } = entry
    const doubt = sample.includes('\ufffd') ? undefined : doubtOf(sample)
    if (doubt?.separator && isSeparatorSettled) continue
    if (doubt?.separator && !hint) warnOnce(report, notice('unsplit-lines', { separator: doubt.separator, sample }))
    else if (doubt || isOutOfPlace(entry)) {
      report.warnings.push(notice('strange-word', { line: lines[index] ?? 0, sample }))
      if (++count === MAX_STRANGE_WORDS) return
    }
  }
}

/** Returns a test for a title or a wrapped hint that was read as a word: it has no hint and looks unlike the others. */
function outOfPlaceAmong(sample: Word[]): (entry: Word) => boolean {
  const hinted = sample.filter(({ hint }) => hint).map(({ word }) => word)
  const areHinted = hinted.length >= Math.max(2, sample.length * 0.6)
  const longest = Math.max(2, ...hinted.map(wordCount))
  const cases = new Set(hinted.map(caseOf))
  const areNumbered = share(sample, ({ word }) => /\d/.test(word)) > 0.5
  return ({ word, hint }) => {
    if (hint) return false
    if (!areNumbered && isNumberedTitle(word)) return true
    if (!areHinted) return false
    return wordCount(word) > longest || !cases.has(caseOf(word)) || isTitle(word) || isTopic(word)
  }
}
