import type { LanguageInfo } from './language-info.js'
import { languages } from './list.js'

/** Old or related language codes, mapped to the code that this library uses. */
const OTHER_CODES = new Map([
  ['in', 'id'],
  ['iw', 'he'],
  ['nn', 'nb'],
  ['no', 'nb'],
])

/** Finds the entry of {@link languages} for a language tag. Ignores the region, as in `pt-BR` or `de_AT.UTF-8`. */
export function findLanguage(tag: string): LanguageInfo | undefined {
  const [first = ''] = tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/)
  const withCode = (wanted?: string) => languages.find(({ code }) => code === wanted)
  return withCode(first) ?? withCode(OTHER_CODES.get(first))
}
