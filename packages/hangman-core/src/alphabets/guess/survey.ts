import { characters, isLetter } from '../../rules/letters.js'
import { writes, type Language } from './language.js'
import { plainWords, runsIn } from './runs.js'

/** The language of a longer list is judged by this many of its words. */
const SAMPLE_SIZE = 1000
// What may join the code unit before it: a mark, a joiner, a Korean jamo or a part of a pair.
const JOINS = /[\p{M}\p{Cf}\p{Cs}\u1100-\u11ff]/u
/** What a word with a typical spelling counts for a language. */
const TYPICAL = 3
const UNSEEN = 0
const SINGLE = 1
const JOINING = 2

/** What a list's spelling says about its language. */
export interface Survey {
  /** Every letter of the list, once. One that is typed with a separate accent also counts bare. */
  letters: string[]
  /** How many words were judged. */
  size: number
  /** How many of them have a letter that a language does not write. The count stops once it is over `most`. */
  strays: (language: Language, most: number) => number
  /** How much their spelling speaks for a language, as the logarithm of its odds. */
  likeness: (language: Language) => number
}

function lettersOf(words: readonly string[]): string[] {
  const chars = new Set<string>()
  // Most words have one code unit to a character, and a table of those is many times quicker than splitting them.
  const kinds = new Uint8Array(0x10000)
  const split = (text: string) => characters(text).forEach((char) => chars.add(char))
  for (const word of words) {
    for (let index = 0; index < word.length; index++) {
      const unit = word.charCodeAt(index)
      if (kinds[unit] === UNSEEN) {
        kinds[unit] = JOINS.test(word[index]!) ? JOINING : SINGLE
        if (kinds[unit] === SINGLE) split(word[index]!)
      }
      if (kinds[unit] === JOINING) {
        split(word)
        break
      }
    }
  }
  return [...chars].filter(isLetter)
}

function countStrays(sample: readonly string[][], language: Language, most: number): number {
  const written = new Map<string, boolean>()
  const isWritten = (letter: string) => written.get(letter) ?? written.set(letter, writes(language, letter)).get(letter)
  let count = 0
  for (const letters of sample) if (!letters.every(isWritten) && ++count > most) break
  return count
}

function countRuns(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const word of new Set(texts.flatMap(plainWords))) {
    for (const run of runsIn(word)) counts.set(run, (counts.get(run) ?? 0) + 1)
  }
  return counts
}

/** Reads a list in linear time. */
export function survey(words: readonly string[]): Survey {
  const step = Math.ceil(words.length / SAMPLE_SIZE)
  const sample = words.filter((_, index) => index % step === 0).map((word) => word.normalize())
  const spelled = sample.map((word) => characters(word).filter(isLetter))
  const counts = countRuns(sample)
  const countOf = (runs: string) => runs.split(' ').reduce((sum, run) => sum + (counts.get(run) ?? 0), 0)
  return {
    letters: lettersOf(words),
    size: sample.length,
    strays: (language, most) => countStrays(spelled, language, most),
    likeness({ runs = {}, typical }) {
      const typicalWords = typical ? sample.filter((word) => typical.test(word)).length : 0
      const weighed = Object.entries(runs).map(([weight, some]) => Number(weight) * countOf(some))
      return weighed.reduce((sum, each) => sum + each, TYPICAL * typicalWords)
    },
  }
}
