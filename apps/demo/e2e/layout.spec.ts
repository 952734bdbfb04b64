import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { LANGUAGE_CODES } from '../src/language/codes.js'
import { fixture, press, store, word } from './support/player.js'
import { DIST, SITE } from './support/site.js'
import { expect, test } from './support/test.js'

const BUDGET = 130_000

const overflow = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ])

for (const code of LANGUAGE_CODES) {
  test.describe(`the first game in ${code}`, () => {
    test.use({ locale: code, viewport: { width: 360, height: 640 } })

    test('keeps to the budget of scripts and data, and fits a phone', async ({ page }) => {
      const scripts = new Set<string>()
      page.on(
        'request',
        (request) => /\.(js|json)$/.test(request.url()) && scripts.add(request.url().slice(SITE.length)),
      )
      await page.goto('')
      await expect(word(page)).toBeVisible()
      await expect(page.locator('html')).toHaveAttribute('lang', code)
      const bytes = [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0)
      test.info().annotations.push({ type: 'gzipped bytes', description: `${bytes}` })
      expect(scripts.size).toBeGreaterThan(1)
      expect(bytes).toBeLessThanOrEqual(BUDGET)

      expect(await overflow(page)).toEqual([0, 0])
      expect((await page.locator('.hangman-gallows').boundingBox()).height).toBeGreaterThan(110)

      await page.setViewportSize({ width: 320, height: 640 })
      expect(await overflow(page)).toEqual([0, 0])
      const cut = await page
        .locator('.tab')
        .evaluateAll((tabs) => tabs.filter((tab) => tab.scrollWidth > tab.clientWidth))
      expect(cut).toEqual([])
    })
  })
}

test('fits the widest national keyboard on a phone, and fills a projector', async ({ page }) => {
  await store(page, { settings: JSON.stringify({ version: 1, data: { language: 'uk', layout: 'national' } }) })
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto('')
  await expect(word(page)).toBeVisible()
  expect(await overflow(page)).toEqual([0, 0])

  await page.setViewportSize({ width: 1920, height: 1080 })
  expect(await overflow(page)).toEqual([0, 0])
  const { width, height } = await page.locator('.hangman').boundingBox()
  expect(width).toBeGreaterThan(0.85 * 1920)
  expect(height).toBeGreaterThan(0.85 * 1080)
  expect((await page.locator('.stage-actions').boundingBox()).y).toBeGreaterThan(0.85 * 1080)
})

test('keeps the coach’s note off the hint, and the settings’ close button in sight, on a low phone', async ({
  page,
}) => {
  await store(page, { 'play:en': fixture('pages/play/tally/fixtures/tally-v1.json') })
  await page.setViewportSize({ width: 360, height: 560 })
  await page.goto('')
  await press(page, 'Show hint')
  await press(page, 'Coach')
  await expect(page.locator('.coach-note')).toContainText('Best letter')
  const note = await page.locator('.coach-note').boundingBox()
  expect(note.y + note.height).toBeLessThanOrEqual((await page.locator('.hangman-hint').boundingBox()).y + 2)
  expect(await overflow(page)).toEqual([0, 0])

  await press(page, 'Settings')
  await page.getByRole('dialog').getByRole('checkbox').last().scrollIntoViewIfNeeded()
  await expect(page.getByRole('button', { name: 'Close' })).toBeInViewport()
})

test('ships the licence of Workbox', () => {
  expect(readFileSync(join(DIST, 'LICENSES.md'), 'utf8')).toMatch(/## react [^]+## Workbox[^]+Google/)
})
