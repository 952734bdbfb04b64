import type { Locale } from 'hangman-react'
import { en } from 'hangman-react/locales'
import { createContext, use } from 'react'
import { english } from 'virtual:data-files'
import { loadFile } from '../browser/data-files.js'
import type { LanguageCode } from './codes.js'
import type { Catalog } from './translate.js'

/** The language of the site's own texts. For that of the words, see `useWordLanguage`. */
export interface Language {
  code: LanguageCode
  catalog: Catalog
  /** The game's labels. */
  locale: Locale
}

/** English comes with the site's code, so it is there when no other can be fetched. */
export const ENGLISH: Language = { code: 'en', catalog: english, locale: en }

const englishLocale = Promise.resolve<Locale>(en)

/** Loads the labels and the keys of any of the packages' languages. */
export const loadLocale = (code: string): Promise<Locale> =>
  code === 'en' ? englishLocale : loadFile(`locale-${code}`)

/** Loads one of the site's languages. */
export async function loadLanguage(code: LanguageCode): Promise<Language> {
  if (code === 'en') return ENGLISH
  const [catalog, locale] = await Promise.all([loadFile<Catalog>(`catalog-${code}`), loadLocale(code)])
  return { code, catalog, locale }
}

/** The language on screen. It follows the setting as soon as that language has loaded. */
export const LanguageContext = createContext(ENGLISH)

/** The language on screen. */
export const useLanguage = (): Language => use(LanguageContext)
