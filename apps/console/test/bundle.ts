import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { fromSource } from '../../../scripts/from-source.js'
import { core, ROOT } from '../../../scripts/packaging/packages.js'

/** Bundles the program once for all its tests: from the source, each start takes two seconds. */
export default async function setup(project) {
  const outDir = mkdtempSync(join(tmpdir(), 'hangman-console-'))
  const packs = core.entries.flatMap(({ specifier }) => /words\/.*/.exec(specifier) ?? [])
  const input = {
    main: join(ROOT, 'apps/console/src/main.ts'),
    ...Object.fromEntries(packs.map((pack) => [pack, join(core.folder, `src/${pack}.ts`)])),
  }
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { ...fromSource.ssr, noExternal: true },
    build: { ssr: true, outDir, rolldownOptions: { input } },
  })
  // The program imports a pack by a computed name, which no bundler follows. Node finds it through this export map.
  const manifest = { name: 'hangman-core', type: 'module', exports: { './words/*': './words/*.js' } }
  writeFileSync(join(outDir, 'package.json'), JSON.stringify(manifest))

  project.provide('consoleProgram', join(outDir, 'main.js'))
  return () => rmSync(outDir, { recursive: true })
}
