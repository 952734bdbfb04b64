import { choose, expectScore, fixture, keyOf, press, secret, store, type, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const keys = (page) => page.getByRole('toolbar').getByRole('button')
const savedSettings = (page) => page.evaluate((key) => localStorage.getItem(key), keyOf('settings'))

/** Refuses the files of a language. Returns the way to let them through again. */
async function cutOff(page, code) {
  await page.route(`**/*-${code}-*.json`, (route) => route.abort())
  return () => page.unrouteAll()
}

test('plays the words of one language with the texts of another', async ({ page }) => {
  await page.goto('')
  await choose(page, { 'Word language': 'el' })
  await expect(keys(page)).toHaveCount(24)
  await expect(page.locator('html')).toHaveAttribute('lang', 'en')
  await expect(page.locator('.hangman-category')).toHaveAttribute('lang', 'el')
  await press(page, 'Give up')
  await expectScore(page, 'Wins 0 Losses 1 Lives 6')

  await page.getByRole('link', { name: 'Daily word' }).click()
  await expect(page).toHaveTitle(/Daily word/)
  await expect(keys(page)).toHaveCount(24)
  await page.getByRole('link', { name: 'Two players' }).click()
  await page.getByLabel('Secret word or phrase').fill('γάτα')
  await press(page, 'Start guessing')
  await expect(keys(page)).toHaveCount(24)
})

for (const menu of ['Language', 'Word language']) {
  test(`keeps the game and the setting while a new "${menu}" cannot be fetched`, async ({ page }) => {
    await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
    const reconnect = await cutOff(page, 'el')
    await page.goto('')
    await press(page, 'Settings')
    await page.getByLabel(menu, { exact: true }).selectOption('el')
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The language could not be loaded.')
    await expect(page.getByLabel(menu, { exact: true })).not.toHaveValue('el')
    await page.keyboard.press('Escape')
    await type(page, 'p')
    await expect(word(page)).toHaveText('pnn')
    expect(await savedSettings(page)).toBeNull()
    await expectAccessible(page)

    await reconnect()
    await press(page, 'Try again')
    await expect(keys(page)).toHaveCount(24)
    await expect(page.getByRole('alert')).toBeHidden()
    expect(await savedSettings(page)).toContain('"el"')
  })
}

test('opens in English, with its settings, when the saved language cannot be fetched', async ({ page }) => {
  await store(page, { settings: JSON.stringify({ version: 1, data: { language: 'el' } }) })
  const reconnect = await cutOff(page, 'el')
  await page.goto('')
  await expect(page.getByRole('alert')).toHaveCount(1)
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible()
  await expect(keys(page)).toHaveCount(26)
  await reconnect()
  await press(page, 'Try again')
  await expect(page.locator('html')).toHaveAttribute('lang', 'el')
  expect((await secret(page, 'el')).word).toMatch(/\p{Script=Greek}/u)
})

test('offers to try again, with no reload, when the words of the first game cannot be fetched', async ({ page }) => {
  const reconnect = await cutOff(page, 'en')
  await page.goto('')
  await expect(page.getByRole('alert')).toContainText('could not be loaded')
  await reconnect()
  await press(page, 'Try again')
  await expect(word(page)).toBeVisible()
})

test('keeps the round when the coach cannot be fetched', async ({ page }) => {
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await expect(word(page)).toBeVisible()
  await page.route('**/*', (route) => route.abort())
  await press(page, 'Coach')
  await expect(page.getByRole('alert')).toContainText('The solver could not be loaded.')
  await type(page, 'p')
  await expect(word(page)).toHaveText('pnn')
  await page.unrouteAll()
  await press(page, 'Try again')
  await expect(page.locator('.coach-note')).toContainText('Best letter')
})

test('offers 40 languages for the words, each under its own name, and deals in each', async ({ page }) => {
  await page.goto('')
  await press(page, 'Settings')
  const menu = page.getByLabel('Word language')
  await expect(menu.getByRole('option')).toHaveCount(41)
  await expect(menu.getByRole('option', { name: 'Čeština' })).toHaveAttribute('lang', 'cs')
  const codes = await menu.getByRole('option').evaluateAll((options) => options.map(({ value }) => value))
  for (const code of codes.slice(1)) {
    await menu.selectOption(code)
    await expect
      .poll(() => page.evaluate((key) => localStorage.getItem(key), keyOf(`play:${code}`)))
      .toContain('secret')
  }
})

test.describe('a browser that speaks Czech', () => {
  test.use({ locale: 'cs-CZ' })

  test('stays with the English games that it has saved', async ({ page }) => {
    await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
    await page.goto('')
    await expectScore(page, 'Wins 3 Losses 2 Lives 5')
  })

  test('gets Czech words on the English site, and Czech labels in a teacher’s game', async ({ page }) => {
    await page.goto('#/duel')
    await page.getByLabel('Secret word or phrase').fill('řeka')
    await press(page, 'Send as a link')
    await page.goto(await page.getByRole('dialog').getByRole('textbox').inputValue())
    await expect(page.locator('.hangman')).toHaveAttribute('lang', 'cs')
    await expect(page.getByRole('button', { name: 'Give up' })).toBeHidden()

    await choose(page, { Language: 'de' })
    await expect(page.locator('.hangman')).toHaveAttribute('lang', 'de')
  })
})
