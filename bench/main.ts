// Prints the figures of docs/performance.md: all of them, or those of the parts named as arguments.
// The benchmarks in `BY_NAME` run only when one is named first, and take the other arguments.
import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { run as runTool } from '../scripts/packaging/run.js'
import { reportKeyPress } from './game/key-press-report.js'
import { reportGame } from './game/report.js'
import { openSite, type Site } from './game/site.js'

async function inBrowser(report: (site: Site) => Promise<string>) {
  const site = await openSite()
  console.log(`${await report(site).finally(() => site.close())}\n`)
  console.log(
    `Chromium ${site.browserVersion}, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}.\n`,
  )
}

/** A process of its own, so that it starts as cold as a user's. */
function inOwnProcess(file: string, args: string[] = []) {
  const path = fileURLToPath(new URL(file, import.meta.url))
  const { status } = spawnSync(process.execPath, ['--expose-gc', ...process.execArgv, path, ...args], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exit(1)
}

const PARTS = new Map<string, () => Promise<void> | void>([
  ['key-press', () => inBrowser((site) => reportKeyPress(site, 1))],
  ['many-games', () => inBrowser((site) => reportKeyPress(site, 100))],
  ['game', () => inBrowser(reportGame)],
  ['lesson', () => inOwnProcess('lesson.ts')],
  ['lists', () => inOwnProcess('lists.ts')],
  ['encodings', () => inOwnProcess('encodings.ts')],
])

const BY_NAME = new Map<string, (args: string[]) => void>([
  ['solver', (args) => inOwnProcess('solver/main.ts', args)],
  ['rooms', (args) => inOwnProcess('rooms/main.ts', args)],
  ['languages', (args) => inOwnProcess('languages.ts', args)],
  ['guess', (args) => inOwnProcess('../apps/demo/bench/guess-my-word.ts', args)],
  [
    'demo',
    () => {
      runTool('vite', ['build', 'apps/demo'])
      inOwnProcess('../apps/demo/bench/long-tasks.ts')
    },
  ],
])

const asked = process.argv.slice(2)
const named = BY_NAME.get(asked[0] ?? '')
if (named) {
  named(asked.slice(1))
  process.exit()
}

const unknown = asked.find((name) => !PARTS.has(name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...PARTS.keys()].join(', ')}.`)
  console.error(`Or name one of these first: ${[...BY_NAME.keys()].join(', ')}.`)
  process.exit(1)
}

for (const [name, run] of PARTS) {
  if (asked.length === 0 || asked.includes(name)) await run()
}
