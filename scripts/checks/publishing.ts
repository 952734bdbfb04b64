import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { core, packages } from '../packaging/packages.js'
import { tarballOf } from '../packaging/tarballs.js'
import { pnpm } from '../pnpm.js'

/** Each built package for which `pnpm publish` would upload anything but its tarball in `dist/`. */
export function checkPublishing(): string[] {
  return packages.flatMap((each) => {
    const { name, version, scripts, peerDependencies = {} } = each.manifest
    const dryRun = pnpm(['publish', '--dry-run', '--no-git-checks', '--ignore-scripts', '--json'], each.folder, 'pipe')
    const tested = `sha512-${createHash('sha512')
      .update(readFileSync(tarballOf(each)))
      .digest('base64')}`
    const { version: shared, scripts: { prepack } = {} } = core.manifest

    const faults = []
    if (JSON.parse(dryRun).integrity !== tested) faults.push(`"pnpm publish" in ${name} differs from its tarball.`)
    if (version !== shared) faults.push(`${name} should have the version of the other packages, ${shared}.`)
    if (scripts?.prepack !== prepack)
      faults.push(`${name} would be published unbuilt. Copy hangman-core's prepack script.`)
    for (const [peer, range] of Object.entries(peerDependencies)) {
      if (peer.startsWith('hangman-') && range !== '*')
        faults.push(`In ${name}, the peer ${peer} should be "*". See .pnpmfile.mjs.`)
    }
    return faults
  })
}
