import { cpus } from 'node:os'
import type { Page } from 'playwright'
import { markdownTable } from '../../scripts/markdown-table.js'
import { timeKeyPresses } from './key-press.js'
import { measureMemory, type Memory } from './memory.js'
import type { Site } from './site.js'

const FIRST_WORD_RUNS = 5

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!
const ms = (value: number) => `${value.toFixed(1)} ms`

async function keyPress(site: Site, games: number): Promise<string[]> {
  const work = await site.visit((page) => timeKeyPresses(page, { games, presses: 200, slowdown: 4 }))
  return [
    `Key press, ${games === 1 ? '1 game' : `${games} games`}, CPU slowed 4 times`,
    `p95 ${ms(percentile(work, 0.95))}, median ${ms(percentile(work, 0.5))}`,
    'p95 under 16 ms',
  ]
}

/** The first game of a page also pays for React's first render and the fonts; a second one pays for its list alone. */
async function firstWord(site: Site, count: number, games: 1 | 2): Promise<number> {
  const time = async (page: Page) => {
    if (games > 1) await page.evaluate(() => window.scenes.timeFirstWord(10))
    return page.evaluate((words) => window.scenes.timeFirstWord(words), count)
  }
  const times = []
  for (let run = 0; run < FIRST_WORD_RUNS; run++) {
    times.push(await site.visit(time))
  }
  return percentile(times, 0.5)
}

/** Memory after a warm-up, in which the engine compiles the code, and again after the whole count. */
async function growth(page: Page, count: number, repeat: (count: number) => Promise<unknown>): Promise<string> {
  await page.evaluate(repeat, count / 5)
  const before = await measureMemory(page)
  await page.evaluate(repeat, count)
  const after = await measureMemory(page)
  const change = (show: (memory: Memory) => string | number) => `${show(before)} → ${show(after)}`
  const heap = change(({ heapBytes }) => (heapBytes / 1e6).toFixed(2))
  return `heap ${heap} MB, nodes ${change(({ nodes }) => nodes)}, listeners ${change(({ listeners }) => listeners)}`
}

/** Measures the game in the browser, and gives the figures as Markdown. */
export async function reportGame(site: Site): Promise<string> {
  console.error('Timing key presses…')
  const keys = [await keyPress(site, 1), await keyPress(site, 100)]
  console.error('Timing first words…')
  const [few, cold] = [await firstWord(site, 10, 1), await firstWord(site, 100_000, 1)]
  const large = await firstWord(site, 100_000, 2)
  const huge = await firstWord(site, 1_000_000, 2)
  console.error('Measuring memory…')
  const rounds = await site.visit(async (page) => {
    await page.evaluate(() => window.scenes.showGames(1))
    return growth(page, 10_000, (count) => window.scenes.playRounds(count))
  })
  const mounts = await site.visit((page) => growth(page, 1000, (count) => window.scenes.mountGames(count)))

  const table = markdownTable([
    ['Measure', 'Result', 'Target'],
    ...keys,
    ['First word of 10, in a cold page', ms(few), ''],
    ['First word of 100,000, in a cold page', ms(cold), 'under 50 ms'],
    ['First word of 100,000, in a warm page', ms(large), 'under 50 ms'],
    [
      'First word of 1,000,000, in a warm page',
      `${ms(huge)}, ${(huge / large).toFixed(1)} times as long`,
      'at most 10 times',
    ],
    ['Memory over 10,000 rounds', rounds, 'flat'],
    ['Memory over 1,000 mounts', mounts, 'flat'],
  ])
  return `${table}\n\nChromium ${site.browserVersion}, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}.`
}
