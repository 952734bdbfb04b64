import { isTooLong, toWord } from '../../rules/word.js'
import type { Alphabet, WordInput } from '../../types.js'
import { ENGLISH, LANGUAGES } from './languages.js'
import { extend, fromLetters } from './own-letters.js'
import { survey } from './survey.js'

/** A list is plainly English when this share of its words has English spellings. Other languages stay far below. */
const PLAINLY_ENGLISH = 0.1

/** How many foreign words a list can hold and still be in its language: one in twenty, once it has five. */
const straysAllowed = (size: number): number => (size < 5 ? 0 : Math.ceil(size / 20))

/**
 * Guesses the alphabet for a list: that of the language which uses all its letters and accents, else one made from
 * the words' own letters. A few foreign words do not change the language. The result finds every letter of the list.
 *
 * @param words - The list. Plain a to z is English, and so is an empty list.
 */
export function alphabetFor(words: readonly WordInput[]): Alphabet {
  const texts = words.map((input) => toWord(input).word).filter((text) => typeof text === 'string' && !isTooLong(text))
  const { letters, strays, likeness } = survey(texts)
  if (strays(ENGLISH) === 0) return ENGLISH.alphabet

  const near = LANGUAGES.filter((language) => strays(language) <= straysAllowed(texts.length))
  // In a short list, one "rey" must not outweigh one "niño".
  const plainlyEnglish = likeness(ENGLISH) > Math.max(PLAINLY_ENGLISH, (2 * strays(ENGLISH)) / texts.length)
  if (near.includes(ENGLISH) && plainlyEnglish) return extend(ENGLISH.alphabet, letters)

  const [best] = near.sort((a, b) => strays(a) - strays(b) || likeness(b) - likeness(a))
  return best ? extend(best.alphabet, letters) : fromLetters(letters)
}
