import { lowerCase } from '../../rules/letters.js'
import type { Alphabet } from '../../types.js'
import { english } from '../english.js'
import { finds } from './languages.js'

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

/** An alphabet of no known language, with a key for each of these letters. */
export function fromLetters(letters: readonly string[]): Alphabet {
  const lang = 'und'
  const keys = keysToAdd({ lang, letters: [] }, letters)
  const dir = keys.filter((key) => RIGHT_TO_LEFT.test(key)).length > keys.length / 2 ? 'rtl' : 'ltr'
  // With only its own letters for keys, a short list would leave nothing to miss.
  const latin = dir === 'ltr' && keys.some((key) => english.letters.includes(key))
  return { lang, dir, letters: inOrder(latin ? [...english.letters, ...keys] : keys) }
}
