import type { Alphabet } from 'hangman-core'
import { createContext, useContext, useMemo } from 'react'
import type { Labels, Locale } from '../locale.js'
import { en } from '../locales/en.js'

/** The language props of every part. They default to the Board's, and otherwise to English in upper case. */
export interface LanguageProps {
  /**
   * The language of the labels.
   * @defaultValue `en`
   */
  locale?: Locale
  /** Overrides some of the locale's labels. */
  labels?: Partial<Labels>
  /** The word's alphabet. It sets the language, the direction and the keyboard rows. */
  alphabet?: Alphabet
  /**
   * The case of the letters. `'as-written'` keeps the word's own capitals, and shows lower-case keys.
   * @defaultValue `'upper'`
   */
  letterCase?: 'upper' | 'lower' | 'as-written'
}

/** A part's resolved language: its labels, letter case and text direction. */
export interface Language extends LanguageProps {
  alphabet: Alphabet
  label: (name: keyof Labels, values?: Record<string, string | number>) => string
  /** A letter in the chosen case. */
  cased: (char: string) => string
  /** The attributes of an element that holds labels. */
  labelsIn: { lang: string; dir: string }
  /** The attributes of an element that holds letters of the word. */
  lettersIn: { lang: string; dir: string }
}

/** The language props that a Board provides to its parts. */
export const LanguageContext = createContext<LanguageProps>({})

const attributes = (lang: string, { dir = 'ltr' }: Alphabet) => ({ lang: lang.replaceAll('_', '-'), dir })

function inCase(char: string, letterCase: LanguageProps['letterCase'], lang: string): string {
  if (letterCase === 'as-written') return char
  if (letterCase === 'lower') return char.toLocaleLowerCase(lang)
  // Greek capitals drop their accent, except in ή standing alone, which is a word.
  const upper = `${char}x`.toLocaleUpperCase(lang).slice(0, -1).normalize()
  // ß would become SS, which is two letters.
  return /\p{L}\p{L}/u.test(upper) ? char : upper
}

function languageOf({
  locale = en,
  labels,
  alphabet = locale.alphabet ?? en.alphabet,
  letterCase,
}: LanguageProps): Language {
  const lettersIn = attributes(alphabet.lang, alphabet)
  return {
    locale,
    labels,
    alphabet,
    letterCase,
    label(name, values = {}) {
      const text = labels?.[name] ?? locale.labels?.[name] ?? en.labels[name]
      return text.replace(/{(\w+)}/g, (whole, key: string) => `${values[key] ?? whole}`)
    },
    cased: (char) => inCase(char, letterCase, lettersIn.lang),
    labelsIn: attributes(locale.lang ?? en.lang, locale.alphabet ?? en.alphabet),
    lettersIn,
  }
}

/**
 * Resolves a part's language from its props. Returns the language and the remaining props.
 *
 * @param game - Provides the language if neither a prop nor a Board does.
 */
export function useLanguage<Props extends LanguageProps>(
  props: Props,
  game: LanguageProps = {},
): [Language, Omit<Props, keyof LanguageProps>] {
  const board = useContext(LanguageContext)
  const {
    locale = board.locale ?? game.locale,
    labels = board.labels,
    alphabet = board.alphabet ?? game.alphabet,
    letterCase = board.letterCase,
    ...rest
  } = props
  const language = useMemo(
    () => languageOf({ locale, labels, alphabet, letterCase }),
    [locale, labels, alphabet, letterCase],
  )
  return [language, rest]
}
