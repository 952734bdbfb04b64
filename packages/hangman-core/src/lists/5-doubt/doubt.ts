import type { Word } from '../../types.js'
import type { Collected } from '../4-collect/collect.js'
import { SAMPLE_SIZE, caseOf, share, wordCount } from '../evidence.js'
import { notice } from '../notices.js'
import type { Report } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isNumberedTitle, isTitle, isTopic } from '../vocabulary/recognise.js'
import { givesAway, mostGiveAway } from './giveaway.js'
import { doubtAmong } from './strange.js'

/** More warnings than these would hide each other. */
const MAX_STRANGE_WORDS = 5

/** What is odd if only a few entries have it: no hint, a date for a word, a date or a number for a hint. */
const ODDITIES: ((entry: Word) => boolean)[] = [
  ({ hint, clue }) => !hint && !clue,
  ({ word }) => /^(\S+ ){0,2}(19|20)\d\d$|\d[./-]\d\d?[./-]\d/.test(word),
  ({ hint = '' }) => /^\d[\d\s./:-]*$|^\d\d?-\p{L}{3}(-\d+)?$/u.test(hint),
]

const isAccented = ({ word }: Word) => /(?![a-z])\p{L}/iu.test(word)

/** Warns of what looks misread in the words, whichever way they were read. */
export function doubtWords(collected: Collected, options: ReadOptions, report: Report): void {
  warnOfStrangeWords(collected, options, report)
  warnOfOddRow(collected, report)
  const sample = collected.words.slice(0, SAMPLE_SIZE)
  if (options.hintColumn === undefined && mostGiveAway(sample)) {
    const first = sample.find(({ word, hint = '' }) => givesAway(word, hint))
    report.warnings.push(notice('hint-has-word', { word: first?.word ?? '' }))
  }
}

/** Quotes the first entry with each oddity, and what was left out if that is much. */
function warnOfOddRow({ words, lines }: Collected, report: Report): void {
  const warned = new Set(report.warnings.flatMap(({ params }) => [params.line, params.sample]))
  // Accents or another script on every second line alone suggest that those lines are the hints.
  const places = words.slice(0, SAMPLE_SIZE).flatMap((entry, at) => (isAccented(entry) ? at % 2 : []))
  const takeTurns = places.length > 4 && new Set(places).size === 1 && !words.some(({ hint }) => hint)
  for (const test of takeTurns ? [isAccented] : ODDITIES.filter((each) => share(words, each) <= 0.25)) {
    const index = words.findIndex((word, at) => test(word) && !warned.has(lines[at]) && !warned.has(word.word))
    if (index < 0) continue
    warned.add(lines[index])
    report.warnings.push(notice('odd-row', { line: lines[index] ?? 0, sample: words[index]?.word ?? '' }))
  }
  const lost = report.skipped.filter(({ code }) => /^(missing-word|word-too-long|no-letters)$/.test(code))
  if (lost.length > Math.max(2, words.length / 3))
    report.warnings.push(notice('unused-text', { sample: lost[0]?.text ?? '' }))
}

function warnOfStrangeWords({ words, lines }: Collected, options: ReadOptions, report: Report): void {
  const doubtOf = doubtAmong(words.slice(0, SAMPLE_SIZE).map(({ word }) => word))
  const isOutOfPlace = outOfPlaceAmong(words.slice(0, SAMPLE_SIZE))
  // A tab says only that the list is a table, and nothing of what is in its cells.
  const isSeparatorSettled = options.separator !== undefined && options.separator !== '\t'
  let count = 0
  for (const [index, entry] of words.entries()) {
    const { word: sample, hint } = entry
    const doubt = sample.includes('\ufffd') ? undefined : doubtOf(sample)
    if (doubt?.separator && isSeparatorSettled) continue
    if (doubt?.separator && !hint) {
      if (report.warnings.some(({ code }) => code === 'unsplit-lines')) continue
      report.warnings.push(notice('unsplit-lines', { separator: doubt.separator, sample }))
    } else if (doubt || isOutOfPlace(entry)) {
      report.warnings.push(notice('strange-word', { line: lines[index] ?? 0, sample }))
      if (++count === MAX_STRANGE_WORDS) return
    }
  }
}

/** A title, a section or the second line of a hint has no hint of its own, and looks unlike the words that have. */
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
