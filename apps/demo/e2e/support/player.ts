import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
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
