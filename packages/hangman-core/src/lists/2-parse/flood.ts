import { MAX_SKIPPED, type Report } from '../table.js'

/**
 * Makes the test of whether an entry repeats an earlier one to the letter, after more have done so than are listed.
 * Such an entry is only counted, so that a file of millions of repeats is never held in memory as rows.
 */
export function floodGate(report: Report): (entry: string) => boolean {
  const seen = new Set<string>()
  let repeats = 0
  return (entry) => {
    if (seen.size < seen.add(entry).size || ++repeats <= MAX_SKIPPED) return false
    report.unlisted++
    return true
  }
}
