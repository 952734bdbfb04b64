// Prints the figures of docs/performance.md: all of them, or those of the parts named as arguments.
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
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
function inOwnProcess(file: string) {
  execFileSync(process.execPath, [...process.execArgv, fileURLToPath(new URL(file, import.meta.url))], {
    stdio: 'inherit',
  })
}

const PARTS = new Map<string, () => Promise<void> | void>([
  ['key-press', () => inBrowser((site) => reportKeyPress(site, 1))],
  ['many-games', () => inBrowser((site) => reportKeyPress(site, 100))],
  ['game', () => inBrowser(reportGame)],
  ['lesson', () => inOwnProcess('lesson.ts')],
  ['lists', () => inOwnProcess('lists.ts')],
  ['encodings', () => inOwnProcess('encodings.ts')],
])

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !PARTS.has(name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...PARTS.keys()].join(', ')}.`)
  process.exit(1)
}

for (const [name, run] of PARTS) {
  if (asked.length === 0 || asked.includes(name)) await run()
}
