import type { Word } from 'hangman-core'
import type { Locale } from 'hangman-react'
import { createContext, use } from 'react'
import type { LanguageCode } from './codes.js'
import { perLanguage } from './per-language.js'

/** What the packages offer for one language. */
export interface Pack {
  locale: Locale
  words: readonly Word[]
}

/** Loads a language's locale and words. */
export const loadPack = perLanguage(import.meta.glob<Pack>('./packs/*.ts'))

/** The language on screen. It follows the setting as soon as that language has loaded. */
export const LanguageContext = createContext<LanguageCode>('en')

/** The language on screen, with its locale and words. It suspends until they have loaded. */
export function useLanguage(): Pack & { code: LanguageCode } {
  const code = use(LanguageContext)
  const { locale, words } = use(loadPack(code))
  return { code, locale, words }
}
