/** How many lines or rows a guess looks at. */
export const SAMPLE_SIZE = 1000

/** The share of the items that pass a test, from 0 to 1. */
export const share = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.filter(test).length / (items.length || 1)

export const sum = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((total, item) => total + measure(item), 0)

/** The mean of a measure, or 0 if there are no items. */
export const mean = <T>(items: readonly T[], measure: (item: T) => number): number =>
  sum(items, measure) / (items.length || 1)

/** The 10th percentile of the counts. */
export const usualCount = (counts: number[]): number =>
  [...counts].sort((a, b) => a - b)[Math.floor(counts.length / 10)] ?? 0

/** The first item with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score)
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))]
}

export const wordCount = (text: string): number => text.trim().split(/\s+/).length

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text)

/** The letter case of a text. Scripts without capitals count as lower case. */
export function caseOf(text: string): 'upper' | 'capital' | 'lower' {
  if (!/^\P{L}*\p{Lu}/u.test(text)) return 'lower'
  return /\p{Ll}/u.test(text) ? 'capital' : 'upper'
}
