import { markdownTable } from '../../scripts/markdown-table.js'
import { mean, median, sum } from './averages.js'
import { tracePresses } from './key-press.js'
import type { Site } from './site.js'
import { FOLLOW_MS, KINDS, type Work } from './trace.js'

const PRESSES = 100

const SPANS = [
  { span: 'toPaint', name: 'Up to the paint', target: 1.5 },
  { span: 'followed', name: `Over ${FOLLOW_MS} ms`, target: 2.5 },
] as const

const ms = (value: number) => `${value.toFixed(2)} ms`
const totals = (presses: Work[]) => presses.map((work) => sum(Object.values(work)))
const breakdown = (presses: Work[]) => KINDS.map((kind) => ms(mean(presses.map((work) => work[kind]))))

/** Measures a key press beside the tutorial's, with so many games on each page, and gives the figures as Markdown. */
export async function reportKeyPress(site: Site, games: number): Promise<string> {
  const presses = await site.visit((hangman) =>
    site.visit((tutorial) => tracePresses({ tutorial, hangman }, { games, presses: PRESSES }), 'tutorial.html'),
  )
  const title = `Key press, ${games === 1 ? '1 game' : `${games} games`}`
  const ratios = [[title, 'Tutorial', '`<Hangman>`', 'Ratio', 'Of the medians', 'Target']]
  const kinds = [[title, ...KINDS]]

  for (const { span, name, target } of SPANS) {
    const theirs = presses.tutorial.map((press) => press[span])
    const ours = presses.hangman.map((press) => press[span])
    const ratio = (average: typeof mean) => (average(totals(ours)) / average(totals(theirs))).toFixed(2)
    ratios.push([name, ms(mean(totals(theirs))), ms(mean(totals(ours))), ratio(mean), ratio(median), `${target}`])
    kinds.push([`${name}, tutorial`, ...breakdown(theirs)], [`${name}, \`<Hangman>\``, ...breakdown(ours)])
  }
  return `${markdownTable(ratios)}\n\n${markdownTable(kinds)}`
}
