import { best, caseOf, mean, share, wordCount } from '../../evidence.js'
import { notice } from '../../notices.js'
import type { Report } from '../../table.js'
import { strictKindOf } from '../../vocabulary/recognise.js'
import { HYPHEN, NONE, type Separator, USUAL, candidatesFor } from './candidates.js'

/** How a separator would cut the sample. */
interface Trial {
  separator: Separator
  cuts: { line: string; left: string; right: string }[]
  coverage: number
}

/** Whether to split, and whether that could be wrong. */
type Verdict = 'split' | 'split-unsure' | 'whole' | 'whole-unsure'

/** Finds the separator that the lines share, and warns if it may be only the punctuation of phrases. */
export function guessSeparator(lines: string[], report: Report): Separator {
  const trials = candidatesFor(lines)
    .map((separator) => tryOn(lines, separator))
    .filter(({ coverage }) => coverage > 0)
  const headed = trials.find((trial) => trial.coverage > 0.3 && !trial.separator.isFaint && splitsHeader(trial, lines))
  if (headed) return headed.separator

  const shared = pickShared(trials)
  const trial =
    shared ??
    best(
      trials.filter(({ separator }) => USUAL.includes(separator)),
      ({ coverage }) => coverage,
    )
  if (!trial) return NONE
  const verdict = shared ? judgeShared(trial) : judgeOccasional(trial, lines)
  const params = { separator: trial.separator.text, sample: trial.cuts[0]?.line ?? '' }
  if (verdict === 'split-unsure') report.warnings.push(notice('guessed-separator', params))
  if (verdict === 'whole-unsure') report.warnings.push(notice('unsplit-lines', params))
  return verdict.startsWith('split') ? trial.separator : NONE
}

function tryOn(lines: string[], separator: Separator): Trial {
  const cuts = lines.flatMap((line) => {
    const match = separator.pattern.exec(line)
    return match ? { line, left: line.slice(0, match.index), right: line.slice(match.index + match[0].length) } : []
  })
  return { separator, cuts, coverage: cuts.length / lines.length }
}

function splitsHeader({ separator }: Trial, lines: string[]): boolean {
  return lines.slice(0, 5).some((line) => {
    const cells = line.split(separator.pattern).filter((cell) => cell.trim())
    return cells.length > 1 && share(cells, strictKindOf) > 0.6
  })
}

/** Whether it is written as in a sentence, with a space after it. */
const isProse = ({ separator, cuts }: Trial) =>
  separator.text === ' - ' ||
  (/^[,;:]$/.test(separator.text) && share(cuts, ({ right }) => right.startsWith(' ')) > 0.5)

/** Of the separators on most lines, the first on the line: those further on are the hint's own punctuation. */
function pickShared(trials: Trial[]): Trial | undefined {
  const shared = trials.filter(({ separator, coverage }) => coverage > (separator.isFaint ? 0.85 : 0.5))
  const plain = shared.filter(({ separator }) => !separator.isFaint)
  const widest = best(plain, ({ coverage }) => coverage)?.coverage ?? 0
  const rivals = plain.filter(({ coverage }) => coverage > widest - 0.15)
  const isComma = (trial: Trial) => trial.separator.text === ',' && isProse(trial)
  return (
    shared.find(({ separator }) => separator.text === '\t') ??
    best(rivals, (trial) =>
      isComma(trial) ? -Infinity : -Math.round(mean(trial.cuts, ({ left }) => left.trimEnd().length)),
    ) ??
    shared[0]
  )
}

function judgeShared(trial: Trial): Verdict {
  const { separator, cuts, coverage } = trial
  if (separator === HYPHEN) {
    if (share(cuts, ({ right }) => wordCount(right) > 1) > 0.6) return 'split'
    return cuts.length > 2 && cuts.every(({ right }) => !right.includes('-')) ? 'whole-unsure' : 'whole'
  }
  // A few lines may all end in a number by chance: "Apollo 13".
  if (separator.text === ' ' && cuts.length < 10 && cuts.some(({ right }) => /^\d/.test(right))) return 'split-unsure'
  if (separator.isFaint && /^[_&+]$/.test(separator.text) && !cuts[0]?.right.startsWith(' ')) return 'whole-unsure'
  if (!isProse(trial) || share(cuts, ({ left }) => wordCount(left) > 1) <= 0.5) return 'split'
  // "Easy come, easy go" and "Star Wars: A New Hope"
  if (separator.text === ',') return coverage > 0.85 ? 'split-unsure' : 'whole-unsure'
  return coverage > 0.85 || share(cuts, ({ right }) => caseOf(right) === 'lower') > 0.5 ? 'split' : 'split-unsure'
}

/** A list where only some words have a hint, or one where only some phrases have punctuation. */
function judgeOccasional(trial: Trial, lines: string[]): Verdict {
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
  return cuts.length > 1 && coverage > 0.2 ? 'whole-unsure' : 'whole'
}
