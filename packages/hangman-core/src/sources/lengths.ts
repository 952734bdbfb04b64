import { HangmanError, quote } from '../error.js'

/** Limits on the number of letters in a word. */
export interface Lengths {
  /** The fewest letters. Spaces, digits and punctuation do not count. */
  minLength?: number
  /** The most letters. */
  maxLength?: number
}

/** Throws unless each option that is given is a number, 0 or more. */
export function assertAmounts(options: Record<string, number | undefined>): void {
  for (const [option, value = 0] of Object.entries(options)) {
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new HangmanError('invalid-option', `${option} is ${quote(value)}. Use a number, 0 or more.`, { option })
    }
  }
}
