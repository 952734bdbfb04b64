/** The values that a message names, for an app that words the message itself. */
export type Params = Record<string, string | number>

/** Bad input. The message gives the cause and the remedy in English; `code` and `params` let an app translate it. */
export class HangmanError extends Error {
  /** Always `HangmanError`. */
  override name = 'HangmanError'
  /** The kind of fault. Codes stay the same from release to release. */
  declare code: string
  /** The values that the message names. */
  declare params: Params

  /** Makes an error that a word source of your own can throw. */
  constructor(code: string, message: string, params: Params = {}) {
    super(message)
    this.code = code
    this.params = params
  }
}

/** A would-be number as a message shows it. Text, such as a form's "6", must not look like the number. */
export const quote = (value: number | string): number | string => (typeof value === 'string' ? `"${value}"` : value)
