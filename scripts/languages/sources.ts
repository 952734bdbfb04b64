import { existsSync, readdirSync, readFileSync } from 'node:fs'
import type { Alphabet } from '../../packages/hangman-core/src/types.js'

/** The repository's folder. */
export const ROOT = new URL('../../', import.meta.url)

/** The folders that hold a file for each language. */
export const FOLDERS = {
  alphabets: 'packages/hangman-core/src/alphabets/',
  locales: 'packages/hangman-react/src/locales/',
  packs: 'packages/hangman-core/src/words/',
}

/** What a language's files say. */
export interface Source {
  code: string
  /** The name of its alphabet, and of that one's file. */
  name: string
  ownName: string
  /** The alphabet's TSDoc, on one line. */
  description: string
  alphabet: Alphabet
  rareLetters: string
  alsoPlays: string[]
  typical?: RegExp
  hasLocale: boolean
  hasPack: boolean
}

async function readSource(name: string): Promise<Source> {
  const path = `${FOLDERS.alphabets}${name}.ts`
  const file = new URL(path, ROOT)
  const exported = await import(file.href)
  const alphabet: Alphabet | undefined = exported[name]
  const ownName: string | undefined = exported.ownName
  const comment = new RegExp(String.raw`/\*\*((?:(?!\*/).)*)\*/\s*export const ${name}\b`, 's')
  const description = comment
    .exec(readFileSync(file, 'utf8'))?.[1]
    ?.replace(/\s+(\*\s+)?/g, ' ')
    .trim()
  if (!alphabet || !ownName || !description) {
    throw new Error(`${path} must export "${name}", with a TSDoc comment, and "ownName". Copy another alphabet's file.`)
  }
  const code = alphabet.lang
  const isIn = (folder: string) => existsSync(new URL(`${folder}${code}.ts`, ROOT))
  const { rareLetters = '', alsoPlays = [], typical } = exported
  const [hasLocale, hasPack] = [isIn(FOLDERS.locales), isIn(FOLDERS.packs)]
  return { code, name, ownName, description, alphabet, rareLetters, alsoPlays, typical, hasLocale, hasPack }
}

/** Every language that has an alphabet, in the order of their English names. */
export function readSources(): Promise<Source[]> {
  const names = readdirSync(new URL(FOLDERS.alphabets, ROOT)).flatMap((file) => /^(\w+)\.ts$/.exec(file)?.[1] ?? [])
  return Promise.all(
    names
      .filter((name) => name !== 'index')
      .sort()
      .map(readSource),
  )
}
