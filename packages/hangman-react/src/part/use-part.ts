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
export interface Language extends LanguageProps {
  alphabet: Alphabet
  dealt?: number
  label: (name: keyof Labels, values?: object) => string
  /** A letter in the chosen case. */
  cased: (char: string) => string
  /** The attributes of an element that holds letters of the word. */
  lettersIn: { lang: string; dir: string }
}

/** What a Board hands to its parts. `dealt` lets them forget what belonged to the last round. */
export const BoardContext = /* @__PURE__ */ createContext<LanguageProps & { dealt?: number }>({})

const attributes = (lang = 'en', dir = 'ltr') => ({ lang: lang.replaceAll('_', '-'), dir })

/**
 * Settles a part's language. It also gives the rest of its props, for its element: with the language and direction of
 * the labels, and with the part's own class before the host's.
 */
export function usePart<Props extends LanguageProps & { className?: string }>(
  name: string,
  props: Props,
): [Language, Omit<Props, keyof LanguageProps>] {
  const board = useContext(BoardContext)
  const {
    locale = board.locale ?? en,
    alphabet = board.alphabet ?? locale.alphabet ?? en.alphabet,
    letterCase = board.letterCase,
    ...rest
  } = props
  const lettersIn = attributes(alphabet.lang, alphabet.dir)

  const label: Language['label'] = (id, values) =>
    (locale.labels?.[id] ?? en.labels[id]).replace(/{(\w+)}/g, (whole, key: string) => Object(values)[key] ?? whole)

  const cased = (char: string) => {
    if (letterCase === 'lower') return char.toLocaleLowerCase(lettersIn.lang)
    // Greek capitals drop their accent, except in ή standing alone, which is a word.
    const upper = `${char}x`.toLocaleUpperCase(lettersIn.lang).slice(0, -1).normalize()
    // ß would become SS, which is two letters.
    return /\p{L}\p{L}/u.test(upper) ? char : upper
  }

  return [
    { ...board, locale, alphabet, letterCase, label, cased, lettersIn },
    { ...attributes(locale.lang, locale.alphabet?.dir), ...rest, className: `${name} ${props.className ?? ''}`.trim() },
  ]
}
