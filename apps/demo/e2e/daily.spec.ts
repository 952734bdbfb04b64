import { expectScore, fixture, giveUpAndConfirm, press, store, type, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const words = JSON.parse(fixture('pages/daily/fixtures/words.json')).en

// The clocks there go forward on 10 March 2030, and its evening is the next day in UTC.
test.use({ timezoneId: 'America/New_York' })
test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime('2030-03-10T23:59:00-04:00')
  await store(page, { 'daily:en': fixture('storage/fixtures/daily-v1.json') })
  await page.goto('#/daily')
})

async function expectTotals(page, totals) {
  await press(page, 'Statistics')
  await expect(page.getByRole('definition')).toHaveText(totals.map(String))
}

test('gives one try, shares it without a letter, and counts it', async ({ page }) => {
  await expectScore(page, 'March 10Lives 5')
  await type(page, words['2030-03-10'])
  await page.reload()
  await expect(word(page)).toHaveText(words['2030-03-10'])
  await expect(page.getByRole('button', { name: 'New word' })).toBeHidden()

  await press(page, 'Share')
  await expect(page.getByText('Copied')).toBeVisible()
  const shared = await page.evaluate(() => navigator.clipboard.readText())
  expect(shared).toMatch(/^Hangman · 2030-03-10 · English\n⬛🟩+\n✅ (❤️){5}🤍\nhttp:\S+\/hangman\/#\/daily$/u)
  await expectAccessible(page)

  await expectTotals(page, [7, 6, 3, 3])
  await expect(page.getByRole('cell')).toHaveText(['1', '2', '2', '0', '0', '1', '1'])
  await expectAccessible(page)
})

test('offers the new word at midnight, and lets the old round count for its own day', async ({ page }) => {
  await expect(word(page)).toBeVisible()
  await page.clock.setFixedTime('2030-03-11T00:00:01-04:00')
  await expect(page.getByText('A new day has begun.')).toBeVisible()
  await type(page, words['2030-03-10'])
  await press(page, 'Play today’s word')
  await expectScore(page, 'March 11Lives 6')
  await type(page, words['2030-03-11'])
  await expectTotals(page, [8, 7, 4, 4])
})

test('shows the result to copy by hand where there is no clipboard', async ({ page }) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard)
  await giveUpAndConfirm(page)
  await press(page, 'Share')
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/⬛🏳️\n❌/)
})
