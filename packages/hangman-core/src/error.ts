/** The values that a message names, for an app that words the message itself. */
export type Params = Record<string, string | number>

/** The codes of the errors that the main entry and the solver give. */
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

/** Bad input. The message gives the cause and the remedy in English; `code` and `params` let an app translate it. */
export class HangmanError extends Error {
  /** Always `HangmanError`. */
  override name = 'HangmanError'
  /** The kind of fault: an {@link ErrorCode}, a list reader's, or your own. It stays the same in every release. */
  code: string
  /** The values that the message names. */
  params: Params

  /** Makes an error that a word source of your own can throw. */
  constructor(code: string, message: string, params: Params = {}) {
    super(message)
    this.code = code
    this.params = params
  }
}

/** An error of the library's own, whose code the compiler checks. */
export const fault = (code: ErrorCode, message: string, params?: Params): HangmanError =>
  new HangmanError(code, message, params)

/** A would-be number as a message shows it. Text, such as a form's "6", must not look like the number. */
export const quote = (value: number | string): number | string => (typeof value === 'string' ? `"${value}"` : value)

/** The error for an option whose value cannot be used. */
export const invalidOption = (option: string, value: number | string, remedy: string): HangmanError =>
  fault('invalid-option', `${option} is ${quote(value)}. ${remedy}`, { option })
