import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

/** The site's data files by name, such as `words-cs`. Each is read when it is asked for. */
export type Files = Map<string, () => unknown>

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

function inFolder(kind: string, relative: string): Files {
  const folder = pathOf(relative)
  const read = (file: string) => () => JSON.parse(readFileSync(join(folder, file), 'utf8'))
  return new Map(readdirSync(folder).map((file) => [`${kind}-${basename(file, '.json')}`, read(file)]))
}

async function inPackages(): Promise<Files> {
  const args = ['--conditions=hangman-source', '--import', 'tsx', 'from-packages.ts']
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: pathOf('.'), maxBuffer: Infinity })
  return new Map(Object.entries(JSON.parse(stdout)).map(([name, data]) => [name, () => data]))
}

/** Finds every data file. */
export const findFiles = async (): Promise<Files> =>
  new Map([
    ...inFolder('catalog', '../src/language/catalogs'),
    ...inFolder('daily', '../src/pages/daily/lists'),
    ...(await inPackages()),
  ])
