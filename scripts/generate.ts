// Rewrites generated files that are committed: `npm run generate -- packs`, `languages`, `daily`, `api` or `release`.
import { run } from './packaging/run.js'

const script = (file: string) => () => run('tsx', [file])
const packs = script('scripts/packs/build.ts')

const TARGETS = new Map([
  ['packs', [packs]],
  ['languages', [packs, script('scripts/languages/build.ts')]],
  ['daily', [() => run('tsx', ['--conditions=hangman-source', 'apps/demo/data/freeze-daily-lists.ts'])]],
  ['api', [script('scripts/api.ts')]],
  ['release', [script('scripts/api.ts'), script('scripts/releases/version.ts')]],
])

const asked = process.argv.slice(2)
if (asked.length === 0 || asked.some((name) => !TARGETS.has(name))) {
  console.error(`Name what to generate, as in "npm run generate -- api": ${[...TARGETS.keys()].join(', ')}.`)
  process.exit(1)
}

for (const step of asked.flatMap((name) => TARGETS.get(name) ?? [])) step()
