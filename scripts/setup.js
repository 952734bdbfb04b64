// Installs the workspace, unless it was already installed from this lockfile. Every npm script starts here.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { pnpm } from './pnpm.js'

const root = new URL('..', import.meta.url)
const stamp = new URL('node_modules/.installed-lockfile', root)
const lockfile = createHash('sha256')
  .update(readFileSync(new URL('pnpm-lock.yaml', root)))
  .digest('hex')

// A typed "npm install" leaves a tree without the workspace, and with versions that the lockfile does not name.
if (existsSync(new URL('node_modules/.package-lock.json', root))) {
  rmSync(new URL('node_modules', root), { recursive: true })
}

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfile) {
  pnpm(['install', '--frozen-lockfile', '--ignore-scripts', '--config.confirm-modules-purge=false'], root)
  writeFileSync(stamp, lockfile)
}
