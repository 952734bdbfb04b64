// Prints the page's longest task with and without the solver, for docs/demo-code.md. It reads the built site.
import { once } from 'node:events'
import { chromium, type Page } from '@playwright/test'
import { findChromium } from '../../../scripts/browsers.js'
import { DIST, FOLDER, PORT, SITE, staticHost } from '../e2e/support/site.js'

const SLOWDOWN = 4
const RUNS = 3
const GUESSES = 'qzxeaiot'

/** The part of a trace event that is read here. `tdur` is the thread's own time, in microseconds. */
interface TraceEvent {
  name: string
  tid: number
  tdur?: number
  args: { name?: string }
}

async function playRound(page: Page): Promise<void> {
  for (const letter of GUESSES) {
    await page.keyboard.press(letter)
    await page.locator(`[data-letter=${letter}]:not([data-state=unused])`).waitFor({ state: 'attached' })
  }
}

const SCENES: Record<string, { evil?: boolean; coach?: boolean }> = {
  'Honest round': {},
  'Evil round': { evil: true },
  'Round with the coach': { coach: true },
}

const server = staticHost(DIST).listen(PORT, 'localhost')
await once(server, 'listening')
const browser = await chromium.launch(findChromium())

async function longestTask({ evil, coach }: (typeof SCENES)[string]): Promise<number> {
  const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block', viewport: { width: 360, height: 640 } })
  // Long words have the most rivals in the dictionary.
  const saved = [
    `hangman:${FOLDER}:settings`,
    JSON.stringify({ version: 1, data: { evil, length: 'long', lives: 12 } }),
  ]
  await page.addInitScript(([key = '', text = '']) => localStorage.setItem(key, text), saved)
  await page.goto(SITE)
  await page.locator('.hangman[data-status=playing]').waitFor()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
  if (coach) {
    await page.locator('.stage-actions > .button').click()
    await page.locator('.coach-letter').waitFor()
  }
  await playRound(page)
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents
  await page.close()

  const threads = events.filter(({ args }) => args.name === 'CrRendererMain').map(({ tid }) => tid)
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && threads.includes(tid))
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000
}

console.log(`The page's longest task in CPU time, slowed ${SLOWDOWN} times, in each of ${RUNS} runs:`)
for (const [name, scene] of Object.entries(SCENES)) {
  const times = []
  for (let run = 0; run < RUNS; run++) times.push(Math.round(await longestTask(scene)))
  console.log(`${name}: ${times.join(', ')} ms`)
}
await browser.close()
server.close()
