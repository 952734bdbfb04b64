import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The fields of a package.json that packaging reads. */
interface Manifest {
  name: string
  version: string
  exports: Record<string, string | Record<string, string>>
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
  devDependencies?: Record<string, string>
}

/** One thing that a user can import. */
export interface Entry {
  /** As a user writes it: `hangman-core/words/en`. */
  specifier: string
  /** The same through the root package: `hangman-kit/core/words/en`. */
  kitSpecifier: string
  /** The built file, relative to its package: `./dist/words/en.js`. */
  file: string
  /** The wildcard that it is reached by, else its specifier: `hangman-core/words/*`. */
  pattern: string
}

/** A package of the workspace, or a copy of one. */
export interface Package {
  folder: string
  manifest: Manifest
  /** The entries that are code. */
  entries: Entry[]
}

/** The repository's folder. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** The export condition under which an entry resolves to its source. */
export const SOURCE = 'hangman-source'

/** The package.json in a folder. */
export const readManifest = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** What the `*` of a source pattern can stand for. */
function matchesOf(pattern: string): string[] {
  const extension = basename(pattern).slice(1)
  return readdirSync(dirname(pattern), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension) && !/\.(test|stories)\./.test(file))
    .map((file) => file.slice(0, -extension.length).replaceAll('\\', '/'))
    .sort()
}

function readPackage(name: string): Package {
  const folder = join(ROOT, 'packages', name)
  const manifest = readManifest(folder)
  const entries = Object.entries(manifest.exports).flatMap(([subpath, targets]) => {
    if (typeof targets === 'string') return []
    const { [SOURCE]: source = '', default: file = '' } = targets
    if (!file.endsWith('.js')) return []
    return (subpath.includes('*') ? matchesOf(join(folder, source)) : ['']).map((match) => {
      const specifier = name + subpath.slice(1).replace('*', match)
      const kitSpecifier = specifier.replace('hangman-', 'hangman-kit/')
      return { specifier, kitSpecifier, file: file.replace('*', match), pattern: name + subpath.slice(1) }
    })
  })
  return { folder, manifest, entries }
}

/** hangman-core, with its entries read from its export map. */
export const core = readPackage('hangman-core')

/** hangman-react, with its entries read from its export map. */
export const react = readPackage('hangman-react')

/** hangman-files, with its entries read from its export map. */
export const files = readPackage('hangman-files')

/** hangman-element, which is bundled from hangman-react and the core. */
export const element = readPackage('hangman-element')

/** The packages that run in a browser. hangman-kit carries these, and so needs no database driver. */
export const browserPackages = [core, react, files, element]

/** Every package that users get, in the order of their build. One that is added here is built, packed and checked. */
export const packages = [...browserPackages, readPackage('hangman-server')]

/** The declarations beside a built file. */
export const typesOf = (file: string): string => file.replace(/\.js$/, '.d.ts')
