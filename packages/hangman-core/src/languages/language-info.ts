/** A language that has an alphabet, a locale and a word pack. */
export interface LanguageInfo {
  /**
   * The language code, such as `cs`. It is the export's name in `hangman-react/locales`, and the last part of
   * `hangman-core/words/<code>`.
   */
  code: string
  /** The language's native name, such as `Čeština`. */
  name: string
  /** The name of its alphabet in `hangman-core/alphabets`, such as `czech`. */
  alphabet: string
}
