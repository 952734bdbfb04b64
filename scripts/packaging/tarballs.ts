import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { copyShipped } from './build.js'
import { packages, ROOT, SOURCE, type Package } from './packages.js'
import { run } from './run.js'

const DIST = join(ROOT, 'dist')

/** The package.json that users get: without what only this workspace can resolve. */
function publicManifest({ manifest }: Package): string {
  // TypeScript's older `moduleResolution: "node"` reads no export map.
  const subpaths = Object.entries(manifest.exports).flatMap(([subpath, targets]) =>
    subpath === '.' || typeof targets === 'string' ? [] : [[subpath.slice(2), [targets.types]]],
  )
  const published = { ...manifest, devDependencies: undefined, typesVersions: { '*': Object.fromEntries(subpaths) } }
  return JSON.stringify(published, (key, value) => (key === SOURCE ? undefined : value), 2)
}

const tarballs = () => readdirSync(DIST).filter((name) => name.endsWith('.tgz'))

/** Where a package's tarball is written. */
export const tarballOf = ({ manifest }: Package): string => join(DIST, `${manifest.name}-${manifest.version}.tgz`)

/** Packs the built packages into `dist/`, in place of any older tarballs. */
export function pack(): void {
  mkdirSync(DIST, { recursive: true })
  for (const name of tarballs()) rmSync(join(DIST, name))

  const stage = mkdtempSync(join(tmpdir(), 'hangman-pack-'))
  try {
    const folders = packages.map((each) => {
      const folder = join(stage, each.manifest.name)
      copyShipped(each, folder)
      writeFileSync(join(folder, 'package.json'), `${publicManifest(each)}\n`)
      return folder
    })
    run('npm', ['pack', '--loglevel=warn', '--pack-destination', DIST, ...folders], stage)
  } finally {
    rmSync(stage, { recursive: true })
  }
}
