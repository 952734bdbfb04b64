// Checks what users get: the tarballs and hangman-kit, their types, their public surface and their size.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { checkApiReports } from './checks/api-reports.js'
import { checkKitDependencies } from './checks/kit-dependencies.js'
import { checkLastRelease } from './checks/last-release.js'
import { checkPublishing } from './checks/publishing.js'
import { checkSize } from './checks/size.js'
import { checkTreeShaking } from './checks/tree-shaking.js'
import { build } from './packaging/build.js'
import { packKit } from './packaging/kit.js'
import { browserPackages, packages, type Package } from './packaging/packages.js'
import { run } from './packaging/run.js'
import { pack, tarballOf } from './packaging/tarballs.js'

const failed: string[] = []

/** A check gives its faults or throws. Either way the others still run. */
async function check(name: string, find: () => string[] | Promise<string[]> | void) {
  console.log(`\n# ${name}`)
  const faults = await Promise.resolve()
    .then(find)
    .catch((error: Error) => [error.message])
  for (const fault of faults ?? []) console.error(fault)
  if (faults?.length) failed.push(name)
}

async function checkTarball(name: string, tarball: string, specifiers: string[]) {
  await check(`publint: ${name}`, () => run('publint', ['run', '--strict', tarball]))
  const subpaths = specifiers.map((specifier) => specifier.replace(name, '.'))
  await check(`attw: ${name}`, () => run('attw', [tarball, '--include-entrypoints', ...subpaths]))
}

/** attw passes over a wildcard unless it is given a match. The files of one folder resolve alike, so one will do. */
const samplesOf = ({ entries }: Package) => [...new Map(entries.map((entry) => [dirname(entry.file), entry])).values()]

build()
pack()
for (const each of packages) {
  const specifiers = samplesOf(each).map(({ specifier }) => specifier)
  await checkTarball(each.manifest.name, tarballOf(each), specifiers)
}

const scratch = mkdtempSync(join(tmpdir(), 'hangman-kit-'))
const kitSpecifiers = browserPackages.flatMap(samplesOf).map(({ kitSpecifier }) => kitSpecifier)
await checkTarball('hangman-kit', packKit(scratch), kitSpecifiers)
rmSync(scratch, { recursive: true })

await check("hangman-kit's dependencies", checkKitDependencies)
await check('Publishing', checkPublishing)
await check('API reports', checkApiReports)
await check('The last release', checkLastRelease)
await check('Tree shaking', checkTreeShaking)
await check('Size', checkSize)

console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}.` : '\nAll checks passed.')
process.exitCode = failed.length > 0 ? 1 : 0
