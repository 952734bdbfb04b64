import { characters, isLetter } from '../../rules/letters.js'
import { LANGUAGES, writes, type Language } from './languages.js'

const EVERY_LANGUAGE = 2 ** LANGUAGES.length - 1
const SAMPLE_SIZE = 1000
// What joins the character before it. Without any, a word's code points are its characters, and far quicker to get.
const JOINER = /[\p{M}\p{EMod}\p{Cf}]/u

/** What a list's spelling says about its language. */
export interface Survey {
  /** Every letter of the list, once. */
  letters: string[]
  /** How many words have a letter that a language does not write. */
  strays: (language: Language) => number
  /** The share of the words that have a language's typical spellings. */
  likeness: (language: Language) => number
}

/** The languages that write a character, one bit each. */
function writersOf(char: string): number {
  if (!isLetter(char)) return EVERY_LANGUAGE
  return LANGUAGES.reduce((bits, language, index) => bits | (+writes(language, char) << index), 0)
}

/** Reads a list in one pass, and judges each distinct character only once. */
export function survey(words: readonly string[]): Survey {
  const writers = new Map<string, number>()
  const counts = new Map<number, number>()
  for (const word of words) {
    let shared = EVERY_LANGUAGE
    for (const char of JOINER.test(word) ? characters(word) : word.normalize()) {
      let bits = writers.get(char)
      if (bits === undefined) writers.set(char, (bits = writersOf(char)))
      shared &= bits
    }
    counts.set(shared, (counts.get(shared) ?? 0) + 1)
  }

  const step = Math.ceil(words.length / SAMPLE_SIZE)
  const sample = words.filter((_, index) => index % step === 0).map((word) => word.toLowerCase().normalize())
  return {
    letters: [...writers.keys()].filter(isLetter),
    strays(language) {
      const bit = 1 << LANGUAGES.indexOf(language)
      return [...counts].reduce((sum, [bits, count]) => (bits & bit ? sum : sum + count), 0)
    },
    likeness: ({ typical }) => (typical ? sample.filter((word) => typical.test(word)).length / sample.length : 0),
  }
}
