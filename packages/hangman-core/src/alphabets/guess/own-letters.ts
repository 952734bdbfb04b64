import { lowerCase } from '../../rules/letters.js'
import type { Alphabet } from '../../types.js'
import { finds, writes } from './language.js'
import { usualFor } from './usual-letters.js'

const RIGHT_TO_LEFT = /^[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u
const ROW_LENGTH = 12

const inOrder = (keys: Iterable<string>): string[] => [...new Set(keys)].sort(new Intl.Collator('en').compare)

/** The extra keys that an alphabet needs to play these letters. */
function keysToAdd(alphabet: Alphabet, letters: readonly string[]): string[] {
  const lower = letters.map((letter) => lowerCase(letter, alphabet.lang))
  // Vowel signs and stress marks get no key: the base letter's key reveals them.
  const keys = new Set([...alphabet.letters, ...lower.map((letter) => String.fromCodePoint(letter.codePointAt(0)!))])
  const bare = { ...alphabet, letters: [...keys] }
  for (const letter of lower) if (!keys.has(letter) && !finds(bare, letter)) keys.add(letter)
  return inOrder([...keys].slice(alphabet.letters.length))
}

/** Adds keys, in extra rows, for the letters that an alphabet cannot play. */
export function extend(alphabet: Alphabet, letters: readonly string[]): Alphabet {
  const foreign = letters.filter((letter) => !finds(alphabet, letter))
  if (foreign.length === 0) return alphabet
  const keys = keysToAdd(alphabet, foreign)
  const rows = [...(alphabet.rows ?? [])]
  for (let start = 0; start < keys.length; start += ROW_LENGTH) rows.push(keys.slice(start, start + ROW_LENGTH))
  return { ...alphabet, letters: [...alphabet.letters, ...keys], rows }
}

/**
 * Builds an alphabet for an unknown language: the common letters of each script used, and keys for any other letters.
 */
export function fromLetters(letters: readonly string[]): Alphabet {
  // If only the list's own letters were keys, a short list would have no wrong guesses.
  const usual = usualFor(letters)
  const alphabets = usual.map(({ alphabet }) => alphabet)
  const own = letters.filter(
    (letter) => !usual.some((language) => finds(language.alphabet, letter) && writes(language, letter)),
  )
  const usualKeys = inOrder(alphabets.flatMap((alphabet) => alphabet.letters))
  const keys = inOrder([...usualKeys, ...keysToAdd({ lang: 'und', letters: usualKeys }, own)])
  const isRightToLeft = letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length / 2

  const alphabet: Alphabet = { lang: 'und', dir: isRightToLeft ? 'rtl' : 'ltr', letters: keys }
  for (const { fold, signs, joined } of alphabets) {
    if (fold) alphabet.fold = { ...alphabet.fold, ...fold }
    if (signs) alphabet.signs = [...(alphabet.signs ?? []), ...signs]
    if (joined) alphabet.joined = true
  }
  return alphabet
}
