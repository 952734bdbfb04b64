import { doubtAmong } from '../../5-doubt/strange.js'
import { MASK, isNote, mask } from '../../annotations.js'
import { best, caseOf, mean, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import { MAX_TITLES, type Report } from '../../table.js'
import type { ReadOptions } from '../../types.js'
import { isTitle, strictKindOf } from '../../vocabulary/recognise.js'
import { BRACKET, HYPHEN, MIXED, NONE, type Separator, USUAL, candidatesFor } from './candidates.js'

/** The result of trying a separator on the sample. */
interface Trial {
  separator: Separator
  /** The lines that contain the separator, and the text on each side of it with annotations masked. */
  cuts: { line: string; left: string; right: string }[]
  coverage: number
  /** The word that each line would give. */
  words: string[]
}

/** Whether to split, and whether that could be wrong. */
type Verdict = 'split' | 'split-unsure' | 'whole' | 'whole-unsure'

/** Finds the separator that the lines share, and warns if it may be only the punctuation of phrases. */
export function guessSeparator(lines: string[], report: Report, options: ReadOptions = {}): Separator {
  const masked = lines.map(mask)
  const trialOf = (separator: Separator) => tryOn(lines, separator === BRACKET ? lines : masked, separator)
  const tried = candidatesFor(masked).map(trialOf)
  const trials = tried.filter(({ coverage }) => coverage > 0)
  const withHeader = trials.filter((trial) => trial.coverage > 0.3 && splitsHeader(trial, lines))
  const headed = withHeader.find(({ coverage }) => withHeader.every((other) => coverage > other.coverage - 0.15))
  if (headed) return headed.separator

  const shared = pickShared(trials)
  const usual = trials.filter(({ separator }) => USUAL.includes(separator))
  const likely = shared ?? best(usual, ({ coverage }) => coverage)
  const verdict = shared ? judgeShared(shared) : judgeOccasional(likely, masked)
  const chosen = likely && verdict.startsWith('split') ? likely : trialOf(NONE)
  const rival = lessStrange(chosen, [...trials, trialOf(MIXED)])

  const warn = (code: 'guessed-separator' | 'unsplit-lines', { separator, cuts }: Trial) =>
    report.warnings.push(notice(code, { separator: separator.text, sample: cuts[0]?.line ?? '' }))
  if (rival) warn('guessed-separator', rival)
  else if (likely && verdict === 'split-unsure') warn('guessed-separator', likely)
  else if (likely && verdict === 'whole-unsure') warn('unsplit-lines', likely)

  const { separator } = rival ?? chosen
  if (separator !== NONE || options.annotations === false) return separator
  return bracketsHoldHints(trialOf(BRACKET)) ? BRACKET : NONE
}

function tryOn(lines: string[], masked: string[], separator: Separator): Trial {
  const cuts: Trial['cuts'] = []
  const words = masked.map((text, index) => {
    const match = separator.pattern.exec(text)
    const left = text.slice(0, match?.index)
    if (match) cuts.push({ line: lines[index] ?? '', left, right: text.slice(match.index + match[0].length) })
    return left.replaceAll(MASK, '').trim()
  })
  // Do not count title lines, which would lower the coverage of a short list too much.
  const above = lines.slice(0, lines.indexOf(cuts[0]?.line ?? ''))
  const isTable = separator.isCsv && !cuts[0]?.right.startsWith(' ')
  const areTitles = cuts.length > 1 && above.length < MAX_TITLES && (above.some(isTitle) || isTable)
  const titles = areTitles ? above.filter((line) => isTitle(line) || caseOf(line) !== 'lower').length : 0
  return { separator, cuts, coverage: cuts.length / (lines.length - titles), words }
}

const strangeness = ({ words }: Trial) => share(words, doubtAmong(words))

/** Finds a separator that leaves under half as many strange words as the likely one. */
function lessStrange(likely: Trial, others: Trial[]): Trial | undefined {
  const toBeat = strangeness(likely) / 2
  const isTable = likely.separator.text === '\t' && likely.coverage > 0.85
  if (toBeat === 0 || isTable) return undefined
  // Skip commas and hyphens: they split any strange word into two that look fine.
  const rivals = others.filter(({ separator, coverage }) => coverage > 0.6 && !/^[,-]$/.test(separator.text))
  const rival = best(rivals, (trial) => -strangeness(trial))
  return rival && strangeness(rival) < toBeat ? rival : undefined
}

const GRAMMAR = /^(\S{1,2}|der|die|das|les|los|las|het|ett|\S{1,5}\..*)$|\p{sc=Hiragana}/u

/** Whether the brackets hold hints, as in `gato (cat)`. Word forms and grammar in brackets are annotations. */
function bracketsHoldHints({ cuts, coverage, words }: Trial): boolean {
  const isAboutWord = ({ left, right }: Trial['cuts'][number]) => {
    const inside = right.replace(/\)\s*$/, '').trim()
    const initial = left.trim().split(' ').at(-1)?.charAt(0)
    const isForm = /^\S+(?: ?[,/;-] ?\S+)+$/.test(inside) || (wordCount(inside) === 1 && inside.charAt(0) === initial)
    return isForm || isNote(inside) || GRAMMAR.test(inside)
  }
  return coverage > 0.85 && new Set(words).size === words.length && share(cuts, isAboutWord) < 0.5
}

function splitsHeader({ separator }: Trial, lines: string[]): boolean {
  if (separator.isWeak) return false
  return lines.slice(0, MAX_TITLES).some((line) => {
    const cells = line.split(separator.pattern).filter((cell) => cell.trim())
    return cells.length > 1 && share(cells, strictKindOf) > 0.6
  })
}

/** Whether the separator has a space after it, like punctuation in a sentence. */
const isProse = ({ separator, cuts }: Trial) =>
  separator.text === ' - ' ||
  (/^[,;:]$/.test(separator.text) && share(cuts, ({ right }) => right.startsWith(' ')) > 0.5)

/** Picks the leftmost of the separators that most lines have. Later ones are punctuation inside the hint. */
function pickShared(trials: Trial[]): Trial | undefined {
  const shared = trials.filter(({ separator, coverage }) => coverage > (separator.isWeak ? 0.85 : 0.5))
  const plain = shared.filter(({ separator }) => !separator.isWeak)
  const widest = best(plain, ({ coverage }) => coverage)?.coverage ?? 0
  const rivals = plain.filter(({ coverage }) => coverage > widest - 0.15)
  const isComma = (trial: Trial) => trial.separator.text === ',' && isProse(trial)
  const place = ({ cuts }: Trial) => Math.round(mean(cuts, ({ left }) => left.trimEnd().length))
  const earliest = best(rivals, (trial) => (isComma(trial) ? -Infinity : -place(trial)))
  return shared.find(({ separator }) => separator.text === '\t') ?? earliest ?? shared[0]
}

function judgeShared(trial: Trial): Verdict {
  const { separator, cuts, coverage } = trial
  if (separator === HYPHEN) {
    if (mean(cuts, ({ left }) => wordCount(left)) > 3) return 'whole'
    if (share(cuts, ({ right }) => wordCount(right) > 1) > 0.6) return 'split'
    if (cuts.length < 3 || cuts.some(({ right }) => right.includes('-'))) return 'whole'
    // A lesson on hyphens repeats its parts, as in "co-operate" and "co-own".
    const parts = cuts.flatMap(({ left, right }) => [left, right])
    return cuts.length > 4 && new Set(parts).size > parts.length * 0.9 ? 'split-unsure' : 'whole-unsure'
  }
  // A few lines may all end in a number by chance: "Apollo 13".
  if (separator.text === ' ' && cuts.length < 10 && cuts.some(({ right }) => /^\d/.test(right))) return 'split-unsure'
  if (separator.isWeak && /^[_&+]$/.test(separator.text) && !cuts[0]?.right.startsWith(' ')) return 'whole-unsure'
  if (!isProse(trial) || share(cuts, ({ left }) => wordCount(left) > 1) <= 0.5) return 'split'
  // The separator may be part of a phrase: "Easy come, easy go", "Star Wars: A New Hope".
  if (separator.text === ',') return coverage > 0.85 ? 'split-unsure' : 'whole-unsure'
  return coverage > 0.85 || share(cuts, ({ right }) => caseOf(right) === 'lower') > 0.5 ? 'split' : 'split-unsure'
}

/** Judges a separator that only some lines have. It may introduce a hint, or be punctuation in a phrase. */
function judgeOccasional(trial: Trial | undefined, lines: string[]): Verdict {
  if (!trial) return 'whole'
  const { separator, cuts, coverage } = trial
  if (!isProse(trial)) return 'split'
  const isHinted = ({ left, right }: Trial['cuts'][number]) =>
    wordCount(left) === 1 && (caseOf(left) !== 'capital' || caseOf(right) === 'lower' || wordCount(right) > 3)
  const looksHinted = share(cuts, isHinted) > 0.5
  if (separator.text === ',') {
    const amongWords = share(lines, (line) => wordCount(line) === 1) + coverage > 0.9
    return looksHinted && amongWords ? 'split-unsure' : 'whole'
  }
  if (looksHinted) return 'split'
  if (cuts.length > 2 && cuts.every(({ right }) => caseOf(right) === 'lower')) return 'split-unsure'
  return cuts.length > 1 && coverage > 0.2 ? 'whole-unsure' : 'whole'
}
