import { characters, isLetter } from '../../rules/letters.js'
import { writes, type Language } from './language.js'
import { likenessOf, type Likeness } from './likeness.js'

/** The language of a longer list is judged by this many of its words. */
const SAMPLE_SIZE = 1000
// Characters that can combine with the previous code unit: marks, joiners, Korean jamo and surrogates.
const JOINS = /[\p{M}\p{Cf}\p{Cs}\u1100-\u11ff]/u
const UNSEEN = 0
const SINGLE = 1
const JOINING = 2

/** The facts about a list's spelling that language detection needs. */
export interface Survey {
  /** The list's distinct letters. A letter with a combining accent is also included without it. */
  letters: string[]
  /** The number of words in the sample. */
  size: number
  /** Finds the words with a letter that a language does not use. It stops after more than `most`. */
  strays: (language: Language, most: number) => string[]
  likeness: Likeness
}

function lettersOf(words: readonly string[]): string[] {
  const chars = new Set<string>()
  // In most words each character is one code unit. A lookup table for those is much faster than splitting each word.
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

function findStrays(spelled: readonly { word: string; letters: string[] }[], language: Language, most: number) {
  const written = new Map<string, boolean>()
  const isWritten = (letter: string) => written.get(letter) ?? written.set(letter, writes(language, letter)).get(letter)
  const strays: string[] = []
  for (const { word, letters } of spelled) {
    if (!letters.every(isWritten)) strays.push(word)
    if (strays.length > most) break
  }
  return strays
}

/** Reads a list in linear time. */
export function survey(words: readonly string[]): Survey {
  const step = Math.ceil(words.length / SAMPLE_SIZE)
  const sample = words.filter((_, index) => index % step === 0).map((word) => word.normalize())
  const spelled = sample.map((word) => ({ word, letters: characters(word).filter(isLetter) }))
  return {
    letters: lettersOf(words),
    size: sample.length,
    strays: (language, most) => findStrays(spelled, language, most),
    likeness: likenessOf(sample),
  }
}
