import type { Word } from 'hangman-core'
import { findLanguage } from 'hangman-core/languages'
import type { Locale } from 'hangman-react'
import { createContext, use } from 'react'
import { loadFile } from '../browser/data-files.js'
import { isLanguageCode } from './codes.js'
import { loadLocale } from './language.js'

/** What the packages offer for one language. */
export interface Pack {
  locale: Locale
  words: readonly Word[]
}

/** What a language's speakers call it. */
export const nameOfLanguage = (code: string): string => findLanguage(code)?.name ?? code

/** A browser's own language, if the packages have it but the site's texts do not. */
export function beyondTheSite(tags: readonly string[]): string | undefined {
  const code = tags.map(findLanguage).find(Boolean)?.code
  return isLanguageCode(code) ? undefined : code
}

const filesOf = (code: string) => [loadLocale(code), loadFile<Word[]>(`words-${code}`)] as const

/** Loads a language's locale and words. */
export async function loadPack(code: string): Promise<Pack> {
  const [locale, words] = await Promise.all(filesOf(code))
  return { locale, words }
}

/** The code of the language that the words are in. */
export const WordLanguageContext = createContext('en')

/** The language of the words, with its keys and its pack. It suspends until they have loaded. */
export function useWordLanguage(): Pack & { code: string } {
  const code = use(WordLanguageContext)
  const [locale, words] = filesOf(code)
  return { code, locale: use(locale), words: use(words) }
}
