import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pnpm } from '../pnpm.js'
import { packages, ROOT, type Package } from './packages.js'

const DIST = join(ROOT, 'dist')

/** Where a package's tarball is written. */
export const tarballOf = ({ manifest }: Package): string => join(DIST, `${manifest.name}-${manifest.version}.tgz`)

/** Packs the built packages into `dist/`, in place of any older tarballs. `.pnpmfile.mjs` writes their package.json. */
export function pack(): void {
  mkdirSync(DIST, { recursive: true })
  for (const name of readdirSync(DIST)) if (name.endsWith('.tgz')) rmSync(join(DIST, name))

  for (const each of packages) {
    // The prepack script would build every package again.
    pnpm(['pack', '--silent', '--config.ignore-scripts=true', '--pack-destination', '../../dist'], each.folder)
    console.log(tarballOf(each))
  }
}
