import { HangmanError } from '../error.js'
import type { Alphabet } from '../types.js'
import { characters, isLetter, lowerCase } from './letters.js'

const valid = new WeakSet<Alphabet>()

/** Says why an alphabet cannot be played with, or gives `undefined` if it can. */
export function checkAlphabet(alphabet: Alphabet): HangmanError | undefined {
  if (valid.has(alphabet)) return undefined
  try {
    const { lang, letters, rows = [], fold = {} } = alphabet
    const isKey = (key: string, index: number) =>
      isLetter(key) && characters(lowerCase(key, lang))[0] === key && letters.indexOf(key) === index
    const isText = (text: unknown) => typeof text === 'string'
    if (letters[0] && letters.every(isKey) && rows.every(Array.isArray) && Object.values(fold).every(isText)) {
      return void valid.add(alphabet)
    }
  } catch {
    // A field of the wrong type, or a language tag that Intl refuses.
  }
  return new HangmanError(
    'invalid-alphabet',
    'Not an alphabet. Use a valid lang and an array of distinct lower-case letters.',
  )
}
