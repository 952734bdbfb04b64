import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Word } from 'hangman-core'
import { LANGUAGE_CODES } from '../src/language/codes.js'
import { playersTexts, teachersTexts } from './catalogs.js'

/** The site's data files by name, such as `words-cs`. Each is read when it is asked for. */
export type Files = Map<string, () => unknown>

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

function texts(): Files {
  const files: Files = new Map()
  for (const code of LANGUAGE_CODES) {
    if (code !== 'en') files.set(`catalog-${code}`, () => playersTexts(code))
    files.set(`teaching-${code}`, () => teachersTexts(code))
  }
  return files
}

function dailyLists(): Files {
  const folder = pathOf('../src/pages/daily/lists')
  const read = (file: string) => () => JSON.parse(readFileSync(join(folder, file), 'utf8'))
  return new Map(readdirSync(folder).map((file) => [`daily-${basename(file, '.json')}`, read(file)]))
}

async function inPackages(): Promise<Files> {
  const args = ['--conditions=hangman-source', '--import', 'tsx', 'from-packages.ts']
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: pathOf('.'), maxBuffer: Infinity })
  return new Map(Object.entries(JSON.parse(stdout)).map(([name, data]) => [name, () => data]))
}

/** The number of words in each category of the quiz pack, in the order of their files. */
export function quizSizesIn(files: Files): Record<string, number> {
  const categories = [...files].filter(([name]) => name.startsWith('quiz-')).map(([, read]) => read() as Word[])
  return Object.fromEntries(categories.map((words) => [words[0]?.category, words.length]))
}

/** Finds every data file. */
export const findFiles = async (): Promise<Files> => new Map([...texts(), ...dailyLists(), ...(await inPackages())])
