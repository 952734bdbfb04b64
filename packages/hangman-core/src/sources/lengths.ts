import { invalidOption } from '../error.js'
import { spell } from '../rules/letters.js'
import { toWord } from '../rules/word.js'
import type { Alphabet, WordInput } from '../types.js'

/** Limits on the number of letters in a word. */
export interface Lengths {
  /** The minimum number of letters. Spaces, digits and punctuation do not count. */
  minLength?: number
  /** The maximum number of letters. */
  maxLength?: number
}

/** Whether a playable word is within the limits. */
export function fitsLengths(word: WordInput, alphabet: Alphabet, { minLength, maxLength }: Lengths): boolean {
  const letters = spell(toWord(word).word, alphabet).filter(({ key }) => key).length
  return letters >= (minLength ?? 0) && letters <= (maxLength ?? Infinity)
}

/** Throws unless each option that is given is a number, 0 or more. */
export function assertAmounts(options: Record<string, number | undefined>): void {
  for (const [option, value = 0] of Object.entries(options)) {
    if (typeof value !== 'number' || !(value >= 0)) throw invalidOption(option, value, 'Use a number, 0 or more.')
  }
}
