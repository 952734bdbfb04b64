import type { Language } from './language.js'
import { plainWords, runsIn } from './runs.js'

/** The weight of a word that matches a language's `typical` pattern. */
const TYPICAL = 3

/** How well some words match a language's spelling, as log-odds. */
export type Likeness = (language: Language) => number

function countRuns(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const word of new Set(texts.flatMap(plainWords))) {
    for (const run of runsIn(word)) counts.set(run, (counts.get(run) ?? 0) + 1)
  }
  return counts
}

/** Scores the spelling of some words for each language. */
export function likenessOf(words: readonly string[]): Likeness {
  const counts = countRuns(words)
  const countOf = (runs: string) => runs.split(' ').reduce((sum, run) => sum + (counts.get(run) ?? 0), 0)
  return ({ runs = {}, typical }) => {
    const typicalWords = typical ? words.filter((word) => typical.test(word)).length : 0
    const weighed = Object.entries(runs).map(([weight, some]) => Number(weight) * countOf(some))
    return weighed.reduce((sum, each) => sum + each, TYPICAL * typicalWords)
  }
}
