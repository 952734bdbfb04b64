import type { Page } from 'playwright'
import { markdownTable } from '../../scripts/markdown-table.js'
import { median } from './averages.js'
import { measureMemory, type Memory } from './memory.js'
import type { Site } from './site.js'

const FIRST_WORD_RUNS = 5

const ms = (value: number) => `${value.toFixed(1)} ms`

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
  return median(times)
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

/** Measures the first word and the memory, and gives the figures as Markdown. */
export async function reportGame(site: Site): Promise<string> {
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

  return markdownTable([
    ['Measure', 'Result', 'Target'],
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
}
