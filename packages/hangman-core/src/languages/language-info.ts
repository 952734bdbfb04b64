/** A language that has an alphabet, a locale and a word pack. */
export interface LanguageInfo {
  /** Names its locale in `hangman-react/locales` and its pack `hangman-core/words/<code>`, such as `cs`. */
  code: string
  /** What its speakers call it, such as `Čeština`. */
  name: string
  /** The name of its alphabet in `hangman-core/alphabets`, such as `czech`. */
  alphabet: string
}
