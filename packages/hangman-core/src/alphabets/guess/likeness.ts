import type { Language } from './language.js'
import { plainWords, runsIn } from './runs.js'

/** What a word with a typical spelling counts for a language. */
const TYPICAL = 3

/** How much a spelling speaks for a language, as the logarithm of its odds. */
export type Likeness = (language: Language) => number

function countRuns(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const word of new Set(texts.flatMap(plainWords))) {
    for (const run of runsIn(word)) counts.set(run, (counts.get(run) ?? 0) + 1)
  }
  return counts
}

/** Weighs the spelling of some words. */
export function likenessOf(words: readonly string[]): Likeness {
  const counts = countRuns(words)
  const countOf = (runs: string) => runs.split(' ').reduce((sum, run) => sum + (counts.get(run) ?? 0), 0)
  return ({ runs = {}, typical }) => {
    const typicalWords = typical ? words.filter((word) => typical.test(word)).length : 0
    const weighed = Object.entries(runs).map(([weight, some]) => Number(weight) * countOf(some))
    return weighed.reduce((sum, each) => sum + each, TYPICAL * typicalWords)
  }
}
