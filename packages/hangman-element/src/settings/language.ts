import { checkWord, type Alphabet } from 'hangman-core'
import { alphabetFor } from 'hangman-core/alphabets'
import { findLanguage } from 'hangman-core/languages'
import type { Locale } from 'hangman-react'
import * as locales from 'hangman-react/locales'
import type { Values } from './settings.js'

/** The `lang` of an element or of its nearest ancestor, across shadow roots. */
function langOf(element: Element): string {
  const lang = element.closest('[lang]')?.getAttribute('lang')
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return lang ?? (host instanceof Element ? langOf(host) : '')
}

function localeFor(lang: string): Locale | undefined {
  const code = findLanguage(lang)?.code
  return Object.values(locales).find((locale) => locale.lang === code)
}

/**
 * Picks an element's locale and alphabet. For a language without a locale, the labels are English and the alphabet is
 * guessed from the words. It is also guessed for Latin-script words on a page in another script, such as an English
 * lesson on a Japanese site.
 */
export function languageOf(element: Element, values: Values): { locale: Locale; alphabet: Alphabet } {
  const locale = values.locale ?? localeFor(langOf(element))
  const words = Array.isArray(values.words) ? values.words : []
  const isChosen = values.locale !== undefined || element.hasAttribute('lang')
  const playsAll = (alphabet?: Alphabet) => words.every((word) => !checkWord(word, alphabet))
  const isForeign = !isChosen && !playsAll(locale?.alphabet) && playsAll(locales.en.alphabet)
  const fitting = isForeign ? undefined : locale?.alphabet
  return { locale: locale ?? locales.en, alphabet: values.alphabet ?? fitting ?? alphabetFor(words) }
}
