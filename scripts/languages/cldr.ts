import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { plainWords } from '../../packages/hangman-core/src/alphabets/guess/runs.js'

const require = createRequire(import.meta.url)

/** A file of one of the Unicode CLDR's packages, if it has that file. */
function read<Content>(name: string, path: string): Content | undefined {
  const file = join(dirname(require.resolve(`${name}/package.json`)), path)
  return existsSync(file) ? require(file) : undefined
}

/** The letters and marks that a language is written with. There are none if CLDR does not know it. */
export function exemplarsOf(code: string): string[] {
  type Characters = { main: Record<string, { characters: { exemplarCharacters: string } }> }
  const set = read<Characters>('cldr-misc-full', `main/${code}/characters.json`)?.main[code]?.characters
  // The set lists a letter of several characters in braces, such as {ch}.
  return [...new Set(set?.exemplarCharacters.normalize().match(/(?!\p{Lm})[\p{L}\p{M}]/gu))]
}

/** A language's keywords for emoji. */
export function keywordsOf(code: string): string[] {
  type Annotations = { annotations: { annotations: Record<string, { default?: string[] }> } }
  // CLDR files Bokmål under Norwegian.
  const path = `annotations/${code === 'nb' ? 'no' : code}/annotations.json`
  const entries = Object.entries(read<Annotations>('cldr-annotations-full', path)?.annotations.annotations ?? {})
  return entries.flatMap(([char, names]) => (/\p{ExtPict}/u.test(char) ? (names.default ?? []) : []))
}

/** The different words in a language's keywords for emoji: some thousands of everyday ones. */
export const wordsOf = (code: string): string[] => [...new Set(keywordsOf(code).flatMap(plainWords))]

/** How many people speak a language, in millions. */
export function speakersOf(code: string): number {
  type Territory = { _population: string; languagePopulation?: Record<string, { _populationPercent: string }> }
  const territories: Record<string, Territory> = require('cldr-core/supplemental/territoryInfo.json').supplemental
    .territoryInfo
  const counts = Object.values(territories).map(
    ({ _population: all, languagePopulation }) =>
      (Number(all) * Number(languagePopulation?.[code.replace('-', '_')]?.['_populationPercent'] ?? 0)) / 100,
  )
  return counts.reduce((sum, count) => sum + count) / 1e6
}

/** The script that a language is usually written in, by its ISO 15924 code. */
export function scriptOf(code: string): string {
  const tag: string | undefined = require('cldr-core/supplemental/likelySubtags.json').supplemental.likelySubtags[code]
  if (!tag) throw new Error(`CLDR knows no language "${code}". Use its BCP 47 code as the alphabet's lang.`)
  return tag.split('-')[1]!
}

/** The scripts in wide use today, each with its main language. */
export function modernScripts(): { script: string; code: string }[] {
  const scripts: Record<string, { idUsage: string; likelyLanguage: string }> =
    require('cldr-core/scriptMetadata.json').scriptMetadata
  return Object.entries(scripts)
    .filter(([, { idUsage }]) => idUsage === 'RECOMMENDED')
    .map(([script, { likelyLanguage }]) => ({ script, code: likelyLanguage }))
}
