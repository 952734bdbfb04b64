import type { Alphabet } from 'hangman-core'
import { alphabetFor } from 'hangman-core/alphabets'
import { findLanguage } from 'hangman-core/languages'
import type { Locale } from 'hangman-react'
import * as locales from 'hangman-react/locales'
import type { Values } from './settings.js'

/** The language of an element or of the nearest one around it, across shadow roots. */
function langOf(element: Element): string {
  const lang = element.closest('[lang]')?.getAttribute('lang')
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return lang ?? (host instanceof Element ? langOf(host) : '')
}

function localeFor(lang: string): Locale | undefined {
  const code = findLanguage(lang)?.code
  return Object.values(locales).find((locale) => locale.lang === code)
}

/** The labels and keys of an element. In a language that has no locale, they are English and those that the words need. */
export function languageOf(element: Element, values: Values): { locale: Locale; alphabet: Alphabet } {
  const locale = values.locale ?? localeFor(langOf(element))
  const words = Array.isArray(values.words) ? values.words : []
  return { locale: locale ?? locales.en, alphabet: values.alphabet ?? locale?.alphabet ?? alphabetFor(words) }
}
