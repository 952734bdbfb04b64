import { choose, expectScore, fixture, press, secret, store, type, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const WORKERS = /\.worker-[\w-]+\.js$/
const settings = (data) => JSON.stringify({ version: 1, data })
const evilRound = fixture('pages/play/evil/fixtures/evil-round-v1.json')
const honestRound = (text) => evilRound.replace(/"secret": {[^}]*}/, `"secret": { "word": "${text}" }`)
const note = (page) => page.locator('.coach-note')
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight)

/** Refuses the workers' scripts. Returns the way to let them through again. */
async function cutOff(page) {
  await page.route(WORKERS, (route) => route.abort())
  return () => page.unroute(WORKERS)
}

test.use({ viewport: { width: 360, height: 640 } })

test('the coach loads on request, advises, and reviews the round', async ({ page }) => {
  // The pack has this word, and the dictionary does not.
  await store(page, { 'play:en': honestRound('snowman') })
  await page.goto('')
  await type(page, 'n')
  expect(page.workers()).toEqual([])

  await press(page, 'Coach')
  await expect(note(page)).toHaveText(/^Best letter [a-z]Odds: \d+%[1-9][\d,]* words? fits?\./)
  await type(page, 'swma')
  await expect(note(page)).toHaveText('Best letter oOdds: 100%1 word fits.')
  expect(await overflow(page)).toBe(0)
  await expectAccessible(page)

  await type(page, 'eo')
  await press(page, 'Review')
  const rows = page.getByRole('dialog').getByRole('row')
  await expect(rows).toHaveCount(9)
  await expect(rows.nth(7).getByRole('cell')).toHaveText(['e (not in the word) 0%', 'o 100%', '1'])
  // A level line would make ο look like θ.
  await expect(rows.nth(7).locator('[data-hit=false]')).toHaveCSS('text-decoration-line', 'none')
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await page.getByRole('link', { name: 'Daily word' }).click()
  await expect(page).toHaveTitle(/Daily word/)
  await expect(word(page)).toBeVisible()
  await expect(page.getByRole('button', { name: 'Coach' })).toHaveCount(0)
})

test('the coach knows the words of the quiz pack', async ({ page }) => {
  await store(page, { 'play:en': honestRound('mozzarella') })
  await page.goto('')
  await type(page, 'mzarel')
  await press(page, 'Coach')
  await expect(note(page)).toHaveText('Best letter oOdds: 100%1 word fits.')
})

test('evil mode owns up, and no change of setting costs a loss', async ({ page }) => {
  await store(page, { 'play:en': honestRound('cat') })
  await page.goto('')
  await choose(page, { 'Evil mode': true, 'Word length': 'short' })
  await type(page, 'cat')
  await expectScore(page, 'Wins 1 Losses 0 Lives 5')

  await press(page, 'New word')
  await expect(page.locator('.hangman-hint')).toHaveText(/^Evil mode\s+The computer cheats/)
  await type(page, 'jqx')
  await expectScore(page, 'Wins 1 Losses 0 Lives 3')
  await choose(page, { 'Evil mode': false, Hints: 'never' })
  await expect(page.locator('.hangman-hint')).toHaveText(/cheats/)
  await expectScore(page, 'Wins 1 Losses 0 Lives 3')
  expect(await overflow(page)).toBe(0)
})

test('a saved evil round takes no guess without the solver, and dodges once it is back', async ({ page }) => {
  await store(page, { 'play:en': evilRound })
  const reconnect = await cutOff(page)
  await page.goto('')
  await type(page, 'cat')
  await expect(page.getByRole('alert')).toContainText('The solver could not be loaded.')
  await expect(word(page)).toHaveAccessibleName('Word: blank, blank, blank')
  expect(await overflow(page)).toBe(0)

  await reconnect()
  await press(page, 'Try again')
  await type(page, 'cat')
  await expectScore(page, 'Wins 0 Losses 0 Lives 2')
  await expect(word(page)).toHaveAccessibleName('Word: blank, blank, blank')
})

test('a level deals a word even without the solver, and a rated one after a retry', async ({ page }) => {
  await store(page, { settings: settings({ difficulty: 'hard', length: 'long', categories: { en: 'Animals' } }) })
  const reconnect = await cutOff(page)
  await page.goto('')
  await expect(page.getByRole('alert')).toContainText('may be of any difficulty')
  await expect(word(page)).toBeVisible()

  await reconnect()
  await press(page, 'Try again')
  await expect.poll(async () => (await secret(page)).fallback).toBeUndefined()
  expect(await secret(page)).toMatchObject({ category: 'Animals', word: expect.stringMatching(/^.{7,}$/) })
  await expectScore(page, 'Wins 0 Losses 0 Lives 6')
})

test('another language uses its pack, and says so', async ({ page }) => {
  await store(page, { settings: settings({ language: 'uk', evil: true }) })
  await page.goto('')
  await press(page, 'Тренер')
  await expect(note(page)).toContainText(/Підход(ить|ять) [1-9].*вбудованого списку/)
  await expect(page.locator('.hangman-hint')).toContainText('вбудованого списку')
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('other-languages')])
  expect(await overflow(page)).toBe(0)
})

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' })

  test('the coach works offline', async ({ page, context }) => {
    await page.goto('')
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await context.setOffline(true)
    await page.reload()
    await press(page, 'Coach')
    await expect(note(page)).toContainText(/words? fits?\./)
  })
})
