import type { Alphabet } from 'hangman-core'
import { alphabetFor } from 'hangman-core/alphabets'
import type { Locale } from 'hangman-react'
import * as locales from 'hangman-react/locales'
import type { Values } from './settings.js'

/** The codes that pages still use for a language that is known by another. */
const OTHER_CODES = new Map([
  ['iw', 'he'],
  ['nb', 'no'],
  ['no', 'nb'],
])

/** The language of an element or of the nearest one around it, across shadow roots. */
function langOf(element: Element): string {
  const lang = element.closest('[lang]')?.getAttribute('lang')
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return lang ?? (host instanceof Element ? langOf(host) : '')
}

function localeFor(lang: string): Locale | undefined {
  const code = lang.trim().toLowerCase().split(/[-_]/)[0] ?? ''
  return Object.entries(locales).find(([name]) => name === code || name === OTHER_CODES.get(code))?.[1]
}

/** The labels and keys of an element. In a language that has no locale, they are English and those that the words need. */
export function languageOf(element: Element, values: Values): { locale: Locale; alphabet: Alphabet } {
  const locale = values.locale ?? localeFor(langOf(element))
  const words = Array.isArray(values.words) ? values.words : []
  return { locale: locale ?? locales.en, alphabet: values.alphabet ?? locale?.alphabet ?? alphabetFor(words) }
}
