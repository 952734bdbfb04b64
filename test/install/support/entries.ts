import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Package } from '../../../scripts/packaging/packages.js'

/** A module that imports every entry of some packages, and exports the names that it finds in each. */
export function importingAll(packages: Package[]): string {
  const specifiers = packages.flatMap(({ entries }) => entries.map(({ specifier }) => specifier))
  const imports = specifiers.map((specifier, index) => `import * as entry${index} from '${specifier}'\n`)
  const names = specifiers.map((_, index) => `Object.keys(entry${index}).sort()`)
  return `${imports.join('')}\nexport const names = [${names.join(', ')}]\n`
}

/** The names that such a module should find: those of the workspace's own build. */
export function namesIn(packages: Package[]): Promise<string[][]> {
  const files = packages.flatMap(({ folder, entries }) => entries.map(({ file }) => join(folder, file)))
  return Promise.all(files.map(async (file) => Object.keys(await import(pathToFileURL(file).href)).sort()))
}
