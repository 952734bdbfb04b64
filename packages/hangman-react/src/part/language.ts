import type { Alphabet } from 'hangman-core'
import { createContext, useContext } from 'react'
import type { Labels, Locale } from '../locale.js'
import { en } from '../locales/en.js'

/** The props that every part takes. Each is by default the Board's, else English in upper case. */
export interface LanguageProps {
  /** The language of the labels. */
  locale?: Locale
  /** The alphabet of the word, for its language, direction and keyboard rows. */
  alphabet?: Alphabet
  /** How letters are shown; `'upper'` unless given. */
  letterCase?: 'upper' | 'lower'
}

/** How a part words and writes things. */
export interface Language extends Required<LanguageProps> {
  label: (name: keyof Labels, values?: Record<string, string | number>) => string
  /** A letter in the chosen case. */
  cased: (char: string) => string
  /** The attributes of an element that holds labels. */
  labelsIn: { lang: string; dir: string }
  /** The attributes of an element that holds letters of the word. */
  lettersIn: { lang: string; dir: string }
}

/** What a Board hands to its parts. `round` lets them forget what belonged to the last round. */
export const BoardContext = createContext<LanguageProps & { round?: string | number }>({})

const attributes = (lang: string, { dir = 'ltr' }: Alphabet) => ({ lang: lang.replaceAll('_', '-'), dir })

/** Takes the language props off a part's props, and settles them. The rest are for its element. */
export function useLanguage<Props extends LanguageProps>(props: Props): [Language, Omit<Props, keyof LanguageProps>] {
  const board = useContext(BoardContext)
  const {
    locale = board.locale ?? en,
    alphabet = board.alphabet ?? locale.alphabet ?? en.alphabet,
    letterCase = board.letterCase ?? 'upper',
    ...rest
  } = props
  const lettersIn = attributes(alphabet.lang, alphabet)

  const label: Language['label'] = (name, values = {}) =>
    (locale.labels?.[name] ?? en.labels[name]).replace(/{(\w+)}/g, (whole, key: string) => `${values[key] ?? whole}`)

  const cased = (char: string) => {
    if (letterCase === 'lower') return char.toLocaleLowerCase(lettersIn.lang)
    // Greek capitals drop their accent, except in ή standing alone, which is a word.
    const upper = `${char}x`.toLocaleUpperCase(lettersIn.lang).slice(0, -1).normalize()
    // ß would become SS, which is two letters.
    return /\p{L}\p{L}/u.test(upper) ? char : upper
  }

  const labelsIn = attributes(locale.lang ?? en.lang, locale.alphabet ?? en.alphabet)
  return [{ locale, alphabet, letterCase, label, cased, labelsIn, lettersIn }, rest]
}
