import type { Page } from 'playwright'

/** An event of Chromium's trace. Its times are in microseconds. */
interface TraceEvent {
  name: string
  pid: number
  tid: number
  ts: number
  dur?: number
  args: { data?: { type?: string } }
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline']

// A fast typist's pace, at which the last letter's animation is still running.
const PAUSE_MS = 100

const endOf = ({ ts, dur = 0 }: TraceEvent) => ts + dur

/** For each key press, the milliseconds of every main-thread task from its own to the one that paints its result. */
function workPerPress(trace: TraceEvent[]): number[] {
  const events = trace.toSorted((a, b) => a.ts - b.ts)
  const presses = events.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown')
  const onMain = events.filter(({ pid, tid }) => pid === presses[0]?.pid && tid === presses[0].tid)
  const tasks = onMain.filter(({ name }) => name === 'RunTask')
  const paints = onMain.filter(({ name }) => name === 'Paint')

  return presses.map((press) => {
    const paint = paints.find(({ ts }) => ts > press.ts)
    if (!paint) throw new Error('A key press painted nothing.')
    const own = tasks.filter((task) => endOf(task) > press.ts && task.ts < paint.ts)
    return own.reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000
  })
}

/** Types real keys into one game of many, round after round, and gives the milliseconds of work for each. */
export async function timeKeyPresses(page: Page, plan: { games: number; presses: number; slowdown: number }) {
  await page.evaluate((games) => window.scenes.showGames(games), plan.games)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: plan.slowdown })

  const browser = page.context().browser()!
  await browser.startTracing(page, { categories: CATEGORIES })
  for (let press = 0; press < plan.presses; press++) {
    const letter = await page.evaluate(() => window.scenes.nextLetter())
    await page.waitForTimeout(PAUSE_MS / 2)
    await page.keyboard.down(letter)
    await page.waitForTimeout(PAUSE_MS / 2)
    await page.keyboard.up(letter)
    const state = await page.evaluate(
      (typed) => document.querySelector<HTMLElement>(`[data-letter="${typed}"]`)?.dataset.state,
      letter,
    )
    if (state === 'unused') throw new Error(`The game did not take the key ${letter}.`)
  }
  await page.waitForTimeout(PAUSE_MS)

  const work = workPerPress(JSON.parse((await browser.stopTracing()).toString()).traceEvents)
  if (work.length !== plan.presses) throw new Error(`The trace holds ${work.length} of ${plan.presses} key presses.`)
  return work
}
