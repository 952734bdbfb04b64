import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

/** The letters and marks that a language is written with, by the Unicode CLDR. */
export function exemplarsOf(code: string): string[] {
  const set: string = require(`cldr-misc-full/main/${code}/characters.json`).main[code].characters.exemplarCharacters
  // The set lists a letter of several characters in braces, such as {ch}.
  return [...new Set(set.normalize().match(/(?!\p{Lm})[\p{L}\p{M}]/gu))]
}
