import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright'
import { CATEGORIES, FOLLOW_MS, readPresses, type Press } from './trace.js'

/** Something of each of the two games. */
export interface Pair<Value> {
  tutorial: Value
  hangman: Value
}

// Enough for the engine to compile the code of a hit, a miss and the end of a round.
const WARM_UP_PRESSES = 20

/** Gives the next letter once the page is at rest, so that a press pays for no earlier one and for no new word. */
async function getReady(): Promise<string> {
  const letter = window.contender.nextLetter()
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
  }
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
  return letter
}

async function pressNextLetter(page: Page): Promise<string> {
  const letter = await page.evaluate(getReady)
  await page.keyboard.down(letter)
  // The wait is Node's: a call into the page would be counted as the page's work.
  await sleep(FOLLOW_MS + 20)
  await page.keyboard.up(letter)
  return letter
}

/** Taking turns at every key, the two games meet the same load from whatever else the machine runs. */
async function takeTurns({ tutorial, hangman }: Pair<Page>, presses: number) {
  for (let press = 0; press < presses; press++) {
    const [theirs, ours] = [await pressNextLetter(tutorial), await pressNextLetter(hangman)]
    if (theirs !== ours) throw new Error(`The games are out of step: one is at ${theirs}, the other at ${ours}.`)
  }
}

/** Types the same real keys into both games, over the same words, and gives the work of each press. */
export async function tracePresses(
  pages: Pair<Page>,
  plan: { games: number; presses: number },
): Promise<Pair<Press[]>> {
  for (const page of [pages.tutorial, pages.hangman]) {
    await page.evaluate((games) => window.contender.showGames(games), plan.games)
  }
  await takeTurns(pages, WARM_UP_PRESSES)

  const browser = pages.hangman.context().browser()!
  await browser.startTracing(undefined, { categories: CATEGORIES })
  await takeTurns(pages, plan.presses)
  await pages.tutorial.evaluate(() => console.timeStamp('tutorial'))
  await pages.hangman.evaluate(() => console.timeStamp('hangman'))
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString())

  function pressesOf(mark: string): Press[] {
    const found = readPresses(traceEvents, mark)
    if (found.length !== plan.presses) throw new Error(`The trace holds ${found.length} of ${plan.presses} presses.`)
    return found
  }
  return { tutorial: pressesOf('tutorial'), hangman: pressesOf('hangman') }
}
