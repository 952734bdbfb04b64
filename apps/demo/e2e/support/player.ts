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

/** Presses a control twice, and expects the second press to change nothing that is stored, ticked or opened. */
export async function pressTwice(control: Locator, way: (typeof TWICE)[number]) {
  const page = control.page()
  await control.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await control.boundingBox()
  // The presses that have led here are not part of the pair.
  await pause(page)
  await page.evaluate(() => {
    const listening = new AbortController()
    const shown = () =>
      [...document.querySelectorAll(':checked, dialog[open], [data-status]')].map(
        (each) => each.dataset.status ?? each.localName,
      )
    window.readState = () => (listening.abort(), JSON.stringify([{ ...localStorage }, shown(), location.hash]))
    let presses = 0
    const note = () => ++presses === 2 && (window.stateBetween = window.readState())
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, note, { capture: true, signal: listening.signal })
  })
  const isKey = way === 'Enter' || way === 'Space'
  if (isKey) await control.focus()
  else await page.mouse.move(x + width / 2, y + height / 2)
  for (const clickCount of [1, way === 'double-click' ? 2 : 1]) {
    if (isKey) await page.keyboard.press(way)
    else await page.mouse.down({ clickCount }).then(() => page.mouse.up({ clickCount }))
    await page.waitForTimeout(100)
  }
  const [between, after] = await page.evaluate(() => [window.stateBetween, window.readState()])
  expect(after, `the second ${way}`).toBe(between)
}
