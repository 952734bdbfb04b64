import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

type Catalog = Record<string, Record<string, string>>

/** The sections that a player or a pupil needs. The teacher's are as large again, and load with her pages. */
const FOR_PLAYERS = ['site', 'daily', 'duel', 'solver', 'class', 'teams', 'link', 'about']

/** The path of a language's catalog. */
export const catalogPath = (code: string): string =>
  fileURLToPath(new URL(`../src/language/catalogs/${code}.json`, import.meta.url))

const read = (code: string): Catalog => JSON.parse(readFileSync(catalogPath(code), 'utf8'))

/** The players' sections of a catalog. */
export const playersTexts = (code: string): Catalog =>
  Object.fromEntries(Object.entries(read(code)).filter(([section]) => FOR_PLAYERS.includes(section)))

/** The other sections. Their English does not come with the site's code, so it fills their gaps here. */
export function teachersTexts(code: string): Catalog {
  const own = read(code)
  const sections = Object.entries(read('en')).filter(([section]) => !FOR_PLAYERS.includes(section))
  const written = (section: string) => Object.entries(own[section] ?? {}).filter(([, text]) => text)
  return Object.fromEntries(
    sections.map(([section, english]) => [section, { ...english, ...Object.fromEntries(written(section)) }]),
  )
}
