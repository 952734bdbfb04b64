import { characters, isLetter } from '../../rules/letters.js'
import { LANGUAGES, writes, type Language } from './languages.js'

const EVERY_LANGUAGE = 2 ** LANGUAGES.length - 1
const SAMPLE_SIZE = 1000
const UNSEEN = -1
const JOINED = -2
// A Chinese list has thousands of characters, which need not each be put to every language.
const KNOWN_SCRIPT = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Common}]/u
// What may join the code unit before it: a mark, a joiner, a Korean jamo or a part of a pair.
const JOINS = /[\p{M}\p{Cf}\p{Cs}\u1100-\u11ff]/u

/** What a list's spelling says about its language. */
export interface Survey {
  /** Every letter of the list, once. One that is typed with a separate accent also counts bare. */
  letters: string[]
  /** How many words have a letter that a language does not write. */
  strays: (language: Language) => number
  /** The share of the words that have a language's typical spellings. */
  likeness: (language: Language) => number
}

/** The languages that write a character, one bit each. */
function writersOf(char: string): number {
  if (!isLetter(char)) return EVERY_LANGUAGE
  if (!KNOWN_SCRIPT.test(char)) return 0
  return LANGUAGES.reduce((bits, language, index) => bits | (+writes(language, char) << index), 0)
}

/** Counts the words by the languages that write all their letters. Each distinct character is judged only once. */
function tally(words: readonly string[]): { chars: string[]; counts: Map<number, number> } {
  const byChar = new Map<string, number>()
  function ofCharacters(text: string): number {
    let shared = EVERY_LANGUAGE
    for (const char of characters(text)) {
      if (!byChar.has(char)) byChar.set(char, writersOf(char))
      shared &= byChar.get(char)!
    }
    return shared
  }

  // Most words have one code unit to a character, and a table of those is many times quicker than splitting them.
  const byUnit = new Int32Array(0x10000).fill(UNSEEN)
  function ofWord(word: string): number {
    let shared = EVERY_LANGUAGE
    for (let index = 0; index < word.length; index++) {
      const unit = word.charCodeAt(index)
      if (byUnit[unit] === UNSEEN) byUnit[unit] = JOINS.test(word[index]!) ? JOINED : ofCharacters(word[index]!)
      if (byUnit[unit] === JOINED) return ofCharacters(word)
      shared &= byUnit[unit]!
    }
    return shared
  }

  const counts = new Map<number, number>()
  for (const bits of words.map(ofWord)) counts.set(bits, (counts.get(bits) ?? 0) + 1)
  return { chars: [...byChar.keys()], counts }
}

/** Reads a list in linear time. */
export function survey(words: readonly string[]): Survey {
  const { chars, counts } = tally(words)
  const step = Math.ceil(words.length / SAMPLE_SIZE)
  const sample = words.filter((_, index) => index % step === 0).map((word) => word.toLowerCase().normalize())
  return {
    letters: chars.filter(isLetter),
    strays(language) {
      const bit = 1 << LANGUAGES.indexOf(language)
      return [...counts].reduce((sum, [bits, count]) => (bits & bit ? sum : sum + count), 0)
    },
    likeness: ({ typical }) => (typical ? sample.filter((word) => typical.test(word)).length / sample.length : 0),
  }
}
