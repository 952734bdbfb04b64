import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { copyShipped } from './build.js'
import { browserPackages, readManifest, ROOT, typesOf, type Package } from './packages.js'
import { run } from './run.js'

const KIT = join(ROOT, 'dist/kit')

// A statement or an import type, as tsc writes them. An example in a comment is neither.
const SIBLING_IMPORT = /(?<=^(?:import|export) (?:.*from )?['"]|import\(['"])hangman-[^'"]*/gm

const importPath = (from: string, to: string) => relative(dirname(from), to).replaceAll('\\', '/')

/** Where the kit has each entry of each package. */
const KIT_FILES = new Map(
  browserPackages.flatMap(({ manifest, entries }) =>
    entries.map(({ specifier, file }) => [specifier, join(KIT, manifest.name, file)] as const),
  ),
)

/** Points a package's files at the copies of the others beside them, since those are not installed with the kit. */
function linkToSiblings({ manifest }: Package): void {
  const folder = join(KIT, manifest.name, 'dist')
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|ts)$/.test(name)) continue
    const path = join(folder, name)
    const linked = readFileSync(path, 'utf8').replace(SIBLING_IMPORT, (specifier) => {
      const file = KIT_FILES.get(specifier)
      if (!file) throw new Error(`${name} imports ${specifier}, which no package exports.`)
      return importPath(path, file)
    })
    writeFileSync(path, linked)
  }
}

/**
 * Writes `dist/kit/`, the contents of the root package: the built packages, and one file for each of their subpaths.
 * So `./core/*` reaches every entry, and no internal file.
 */
export function assembleKit(): void {
  rmSync(KIT, { recursive: true, force: true })
  for (const each of browserPackages) {
    const { name } = each.manifest
    copyShipped(each, join(KIT, name))
    for (const { kitSpecifier, file } of each.entries.filter(({ specifier }) => specifier !== name)) {
      const path = join(KIT, `${kitSpecifier.replace('hangman-kit/', '')}.js`)
      const text = `export * from '${importPath(path, join(KIT, name, file))}'\n`
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, text)
      writeFileSync(typesOf(path), text)
    }
    linkToSiblings(each)
  }
}

/** Packs the root package into a folder, as an install from a git URL does, and gives the tarball's path. */
export function packKit(folder: string): string {
  const { name, version } = readManifest(ROOT)
  assembleKit()
  run('npm', ['pack', '--loglevel=warn', '--ignore-scripts', '--pack-destination', folder])
  return join(folder, `${name}-${version}.tgz`)
}
