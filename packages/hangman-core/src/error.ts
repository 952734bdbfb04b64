/** The values in an error message, so that your app can translate the message or write its own. */
export type Params = Record<string, string | number>

/** The `code` of an error from hangman-core's main entry or from the solver. */
export type ErrorCode =
  | 'invalid-word'
  | 'word-too-long'
  | 'no-letters'
  | 'unplayable-letter'
  | 'invalid-alphabet'
  | 'invalid-max-wrong'
  | 'invalid-option'
  | 'invalid-date'
  | 'no-words'
  | 'damaged-save'
  | 'newer-save'
  | 'service-unreachable'
  | 'service-timeout'
  | 'service-status'
  | 'service-bad-reply'
  | 'service-reply-too-large'

/**
 * An error caused by bad input. `message` gives the cause and the fix in English. Use `code` and `params` to translate
 * it.
 */
export class HangmanError extends Error {
  /** Always `HangmanError`. */
  override name = 'HangmanError'
  /** Identifies the error: an {@link ErrorCode}, a code of the list reader, or your own. Codes never change. */
  code: string
  /** The values in the message, such as `{ word, letter }`. */
  params: Params

  /** Creates an error, for example to throw from your own word source. */
  constructor(code: string, message: string, params: Params = {}) {
    super(message)
    this.code = code
    this.params = params
  }
}

/** Creates a `HangmanError` whose code is type-checked. */
export const fault = (code: ErrorCode, message: string, params?: Params): HangmanError =>
  new HangmanError(code, message, params)

/** Formats a value for an error message. A string is quoted, so that a form's "6" does not look like the number 6. */
export const quote = (value: number | string): number | string => (typeof value === 'string' ? `"${value}"` : value)

/** Creates the error for an option with an invalid value. */
export const invalidOption = (option: string, value: number | string, remedy: string): HangmanError =>
  fault('invalid-option', `${option} is ${quote(value)}. ${remedy}`, { option })
