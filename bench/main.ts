// Prints the figures of docs/performance.md.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { reportGame } from './game/report.js'
import { openSite } from './game/site.js'

const site = await openSite()
console.log(`${await reportGame(site).finally(() => site.close())}\n`)

// A process of its own, so that it starts as cold as a user's.
const lists = fileURLToPath(new URL('lists.ts', import.meta.url))
execFileSync(process.execPath, [...process.execArgv, lists], { stdio: 'inherit' })
