import { fault, type HangmanError } from '../error.js'
import type { Alphabet } from '../types.js'
import { characters, isLetter, lowerCase } from './letters.js'

const valid = new WeakSet<Alphabet>()

function isValid({ lang, letters, rows = [], fold = {}, signs = [], keystrokes = {} }: Alphabet): boolean {
  const isKey = (key: string) => isLetter(key) && characters(lowerCase(key, lang))[0] === key
  return (
    letters.length > 0 &&
    new Set(letters).size === letters.length &&
    letters.every(isKey) &&
    rows.every((row) => Array.isArray(row)) &&
    [...Object.values(fold), ...Object.values(keystrokes)].every((keys) => typeof keys === 'string') &&
    signs.every((sign) => /^\p{M}$/u.test(sign))
  )
}

/** Validates an alphabet. Returns the error, or `undefined` if the alphabet is valid. */
export function checkAlphabet(alphabet: Alphabet): HangmanError | undefined {
  if (valid.has(alphabet)) return undefined
  try {
    if (isValid(alphabet)) {
      valid.add(alphabet)
      return undefined
    }
  } catch {
    // A field has the wrong type, or Intl rejects the language tag.
  }
  return fault(
    'invalid-alphabet',
    'Not an alphabet. Use { lang, letters } with a BCP 47 tag and an array of distinct lower-case letters.',
  )
}
