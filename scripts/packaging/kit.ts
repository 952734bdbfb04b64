import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { copyShipped } from './build.js'
import { core, packages, react, readManifest, ROOT, typesOf } from './packages.js'
import { run } from './run.js'

const KIT = join(ROOT, 'dist/kit')

// A statement or an import type, as tsc writes them. An example in a comment is neither.
const CORE_IMPORT = /(?<=^(?:import|export) .*from ['"]|import\(['"])hangman-core[^'"]*/gm

const importPath = (from: string, to: string) => relative(dirname(from), to).replaceAll('\\', '/')

/** Points the React files at the copy of the core beside them, since no `hangman-core` is installed with the kit. */
function linkToCore(): void {
  const folder = join(KIT, react.manifest.name, 'dist')
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|ts)$/.test(name)) continue
    const path = join(folder, name)
    const linked = readFileSync(path, 'utf8').replace(CORE_IMPORT, (specifier) => {
      const entry = core.entries.find((each) => each.specifier === specifier)
      if (!entry) throw new Error(`${name} imports ${specifier}, which hangman-core does not export.`)
      return importPath(path, join(KIT, core.manifest.name, entry.file))
    })
    writeFileSync(path, linked)
  }
}

/**
 * Writes `dist/kit/`, the contents of the root package: both built packages, and one file for each of their subpaths.
 * So `./core/*` reaches every entry, and no internal file.
 */
export function assembleKit(): void {
  rmSync(KIT, { recursive: true, force: true })
  for (const each of packages) {
    const { name } = each.manifest
    copyShipped(each, join(KIT, name))
    for (const { kitSpecifier, file } of each.entries.filter(({ specifier }) => specifier !== name)) {
      const path = join(KIT, `${kitSpecifier.replace('hangman-kit/', '')}.js`)
      const text = `export * from '${importPath(path, join(KIT, name, file))}'\n`
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, text)
      writeFileSync(typesOf(path), text)
    }
  }
  linkToCore()
}

/** Packs the root package into a folder, as an install from a git URL does, and gives the tarball's path. */
export function packKit(folder: string): string {
  const { name, version } = readManifest(ROOT)
  assembleKit()
  run('npm', ['pack', '--loglevel=warn', '--ignore-scripts', '--pack-destination', folder])
  return join(folder, `${name}-${version}.tgz`)
}
