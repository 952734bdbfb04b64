import type { LanguageInfo } from './language-info.js'
import { languages } from './list.js'

/** The codes that devices and pages use for a language that is known here by another, or that has its letters. */
const OTHER_CODES = new Map([
  ['in', 'id'],
  ['iw', 'he'],
  ['nn', 'nb'],
  ['no', 'nb'],
])

/** The language of a tag, if it is one of {@link languages}. A region, as in `pt-BR` or `de_AT.UTF-8`, is passed over. */
export function findLanguage(tag: string): LanguageInfo | undefined {
  const [first = ''] = tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/)
  const withCode = (wanted?: string) => languages.find(({ code }) => code === wanted)
  return withCode(first) ?? withCode(OTHER_CODES.get(first))
}
