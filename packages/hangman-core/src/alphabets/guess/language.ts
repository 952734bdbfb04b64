import { lowerCase, spell } from '../../rules/letters.js'
import type { Alphabet } from '../../types.js'

/** The data for detecting one language. */
export interface Language {
  alphabet: Alphabet
  /** How many people speak it, in millions. */
  speakers: number
  /** The codes of other languages that are played with its keys when they are written in its script. */
  alsoPlays?: readonly string[]
  /** The letters that it uses besides its keys and `fold`. If omitted, it uses every letter that its keys reveal. */
  accents?: string
  /** Whether it also writes Chinese characters, for which it has no keys. */
  ideographs?: boolean
  /** Letter sequences, grouped by their weight for or against this language, among languages of the same script. */
  runs?: Record<string, string>
  /** A spelling pattern that identifies it even in a very short list, where `runs` is not precise enough. */
  typical?: RegExp
}

/** A system of writing. It has either languages, or its usual letters. */
export interface Script {
  pattern: RegExp
  /** The languages that have an alphabet, the most spoken first. */
  languages?: readonly Language[]
  /** The letters and signs in daily use, with a dash for a range. */
  usual?: string
}

/** Whether some key reveals a letter. */
export const finds = (alphabet: Alphabet, letter: string): boolean => spell(letter, alphabet).every(({ key }) => key)

/**
 * Whether a language's own words use a letter. For example, the English key e reveals é, but English does not use é.
 */
export function writes({ alphabet, accents, ideographs }: Language, letter: string): boolean {
  if (!finds(alphabet, letter)) return Boolean(ideographs) && /\p{Ideographic}/u.test(letter)
  if (accents === undefined) return true
  // Text copied from a PDF has ligatures such as ﬁ, which say nothing about its language. Nor does a stress mark.
  const plain = [...lowerCase(letter.normalize('NFKC').replace(/\P{L}/gu, ''), alphabet.lang)]
  return plain.every((char) => alphabet.letters.includes(char) || accents.includes(char) || alphabet.fold?.[char])
}
