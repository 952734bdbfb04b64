import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { FOLDER } from './site.js'
import { expect } from './test.js'

/** The text of a fixture, given its path under `src/`. */
export const fixture = (path: string) => readFileSync(new URL(`../../src/${path}`, import.meta.url), 'utf8')

/** The storage key of a save. */
export const keyOf = (name: string) => `hangman:${FOLDER}:${name}`

/** Puts saves in place before the site first opens. */
export async function store(page: Page, saves: Record<string, string>) {
  await page.goto('icon.svg')
  const entries = Object.entries(saves).map(([name, text]) => [keyOf(name), text])
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), entries)
}

/** The word on screen, as a screen reader finds it. */
export const word = (page: Page) => page.locator('.hangman-word[role=img]')

/** The word in play on the home page, read from its save. */
export async function secret(page: Page, code = 'en') {
  await expect(page.locator('.hangman[data-status=playing]')).toBeVisible()
  await expect(page.locator('.hangman-result')).toBeEmpty()
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)).round.secret, keyOf(`play:${code}`))
}

/** Types on the physical keyboard, once a round is ready. */
export async function type(page: Page, letters: string) {
  await expect(page.locator('.hangman[data-status=playing]')).toBeVisible()
  // The board starts to listen in an effect, which a busy machine runs a moment after it paints.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
  await page.keyboard.type(letters)
}

/** Presses the button with this name. */
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

/** Waits until a press no longer counts as the second half of the one before. */
export const pause = (page: Page) => page.waitForTimeout(850)

/** Gives up where a loss matters, and the game asks first. */
export async function giveUpAndConfirm(page: Page) {
  await press(page, 'Give up')
  await press(page, 'Yes')
}

/** Opens the settings, makes the choices by their labels, and closes them. */
export async function choose(page: Page, choices: Record<string, string | boolean>) {
  await page.locator('header').getByRole('button').click()
  for (const [label, value] of Object.entries(choices)) {
    const field = page.getByRole('dialog').getByLabel(label, { exact: true })
    await (typeof value === 'boolean' ? field.setChecked(value) : field.selectOption(value))
  }
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Checks the line of counts above the drawing. */
export const expectScore = (page: Page, text: string | RegExp) => expect(page.locator('.stage-score')).toHaveText(text)

/** The ways to press a control twice in a row. */
export const TWICE = ['tap', 'double-click', 'Enter', 'Space'] as const

/** In the page: what is stored, ticked, opened and listed. */
function readState() {
  const selector = ':checked, dialog[open], [data-status], tr, del, .results-intake, .hangman-progress'
  const parts = [...document.querySelectorAll(selector)]
  const shown = parts.map(
    (part) => part.dataset.status ?? `${part.localName} ${part.matches('dialog') ? '' : part.textContent}`,
  )
  return JSON.stringify([{ ...localStorage }, shown, location.hash])
}

/** Presses a control twice, 150 ms apart, and expects only the first press to change anything. */
export async function pressTwice(control: Locator, way: (typeof TWICE)[number]) {
  const page = control.page()
  const isKey = way === 'Enter' || way === 'Space'
  await control.scrollIntoViewIfNeeded()
  if (isKey) await control.focus()
  // The presses that have led here are not part of the pair.
  await pause(page)
  const { x, y, width, height } = await control.boundingBox()
  const session = await page.context().newCDPSession(page)
  const start = Date.now() / 1000

  /** The events carry their own time, so a slow machine does not part the two presses. */
  async function pressAt(timestamp: number, clickCount: number) {
    const key =
      way === 'Enter'
        ? { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 }
        : { key: ' ', text: ' ', windowsVirtualKeyCode: 32 }
    const mouse = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount }
    for (const event of isKey ? ['keyDown', 'keyUp'] : ['mousePressed', 'mouseReleased']) {
      await session.send(`Input.dispatch${isKey ? 'Key' : 'Mouse'}Event`, {
        ...(isKey ? key : mouse),
        type: event,
        timestamp,
      })
    }
  }

  async function settledState() {
    let [last, state] = ['', await page.evaluate(readState)]
    while (state !== last) {
      await page.waitForTimeout(150)
      ;[last, state] = [state, await page.evaluate(readState)]
    }
    return state
  }

  const before = await page.evaluate(readState)
  await pressAt(start, 1)
  await expect.poll(() => page.evaluate(readState)).not.toBe(before)
  const between = await settledState()
  await pressAt(start + 0.15, way === 'double-click' ? 2 : 1)
  expect(await settledState(), `the second ${way}`).toBe(between)
}
