import { lowerCase } from '../../rules/letters.js'
import type { Alphabet } from '../../types.js'
import { finds, writes } from './language.js'
import { usualFor } from './usual-letters.js'

const RIGHT_TO_LEFT = /^[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u
const ROW_LENGTH = 12

const inOrder = (keys: Iterable<string>): string[] => [...new Set(keys)].sort(new Intl.Collator('en').compare)

/** The keys that an alphabet needs besides its own to find these letters. */
function keysToAdd(alphabet: Alphabet, letters: readonly string[]): string[] {
  const lower = letters.map((letter) => lowerCase(letter, alphabet.lang))
  // Vowel signs and stress marks stay off the keys: the bare letter finds them.
  const keys = new Set([...alphabet.letters, ...lower.map((letter) => String.fromCodePoint(letter.codePointAt(0)!))])
  const bare = { ...alphabet, letters: [...keys] }
  for (const letter of lower) if (!keys.has(letter) && !finds(bare, letter)) keys.add(letter)
  return inOrder([...keys].slice(alphabet.letters.length))
}

/** An alphabet with further keys, in rows of their own, for the letters that it cannot find. */
export function extend(alphabet: Alphabet, letters: readonly string[]): Alphabet {
  const foreign = letters.filter((letter) => !finds(alphabet, letter))
  if (foreign.length === 0) return alphabet
  const keys = keysToAdd(alphabet, foreign)
  const rows = [...(alphabet.rows ?? [])]
  for (let start = 0; start < keys.length; start += ROW_LENGTH) rows.push(keys.slice(start, start + ROW_LENGTH))
  return { ...alphabet, letters: [...alphabet.letters, ...keys], rows }
}

/** An alphabet of no known language: the usual letters of each script among these, and keys for the rest. */
export function fromLetters(letters: readonly string[]): Alphabet {
  // With only its own letters for keys, a short list would leave nothing to miss.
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
