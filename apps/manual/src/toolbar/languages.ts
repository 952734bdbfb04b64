import type { Word } from 'hangman-core'
import { languages } from 'hangman-core/languages'
import type { Locale } from 'hangman-react'
import * as locales from 'hangman-react/locales'
import { createContext, use, useContext } from 'react'

const WORDS = '../../../../packages/hangman-core/src/words'
const packs = import.meta.glob<readonly Word[]>(['../../../../packages/hangman-core/src/words/*.ts', '!**/*.test.ts'], {
  import: 'words',
})

const inEnglish = new Intl.DisplayNames('en', { type: 'language' })

/** Every language, by its English name and its own. */
export const LANGUAGES = languages
  .map(({ code, name }) => ({ code, name: [...new Set([inEnglish.of(code), name])].join(' · ') }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'))

/** English for a code that is unknown, as one in the address may be. */
export const localeOf = (code: unknown): Locale =>
  Object.entries(locales).find(([name]) => name === code)?.[1] ?? locales.en

export const loadPack = async ({ lang }: Locale) => (await packs[`${WORDS}/${lang}.ts`]?.()) ?? []

const loaded = new Map<Locale, Promise<readonly Word[]>>()

/** A language's words. It suspends until they are loaded. */
export function usePack(locale: Locale): readonly Word[] {
  const pack = loaded.get(locale) ?? loadPack(locale)
  loaded.set(locale, pack)
  return use(pack)
}

export const LocaleContext = createContext<Locale>(locales.en)

/** The language that the toolbar shows. */
export const useLocale = () => useContext(LocaleContext)
