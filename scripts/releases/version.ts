// Makes the pending changesets a release: one new version, one section of the changelog, and frozen API reports.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { checkLastRelease } from '../checks/last-release.js'
import { core, readManifest, ROOT } from '../packaging/packages.js'
import { run } from '../packaging/run.js'
import { RELEASES, releases } from './reports.js'

function edit(file: string, from: RegExp, to: string): void {
  const path = join(ROOT, file)
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(from, () => to),
  )
}

function pendingSummaries(): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-release-'))
  const file = join(folder, 'plan.json')
  run('changeset', ['status', '--output', relative(ROOT, file)])
  const plan: { changesets: { summary: string }[] } = JSON.parse(readFileSync(file, 'utf8'))
  rmSync(folder, { recursive: true })
  return plan.changesets.map(({ summary }) => summary)
}

const summaries = pendingSummaries()
const faults = summaries.length > 0 ? checkLastRelease() : ['Nothing to release. Run "npx changeset" first.']
if (faults.length > 0) {
  console.error(faults.join('\n'))
  process.exit(1)
}

// Changesets knows neither the root package, hangman-kit, nor a changelog for all packages.
run('changeset', ['version'])
const { version } = readManifest(core.folder)
edit('package.json', /"version": ".*"/, `"version": "${version}"`)
edit('CHANGELOG.md', /^## Unreleased$/m, ['## Unreleased', `## ${version}`, ...summaries].join('\n\n'))

const folder = join(RELEASES, String(Math.max(...releases()) + 1))
cpSync(join(ROOT, 'api'), join(folder, 'api'), { recursive: true, filter: (path) => !path.endsWith('.json') })
console.log(`Now ${version}. Review CHANGELOG.md, and write this release's program in ${relative(ROOT, folder)}/src.`)
