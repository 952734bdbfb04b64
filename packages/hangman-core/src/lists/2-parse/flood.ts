import { MAX_SKIPPED, type Report } from '../table.js'

/**
 * Returns a function that is true for exact duplicates once there are more than `MAX_SKIPPED` of them.
 * The caller drops those, so a file with millions of duplicates does not fill the memory.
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
