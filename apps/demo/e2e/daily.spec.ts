import { choose, expectScore, fixture, giveUpAndConfirm, keyOf, press, store, type, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const {
  en: firstWords,
  'en-quiz': quizWords,
  es: spanishWords,
} = JSON.parse(fixture('pages/daily/fixtures/words.json'))
// The saved round of 10 March was begun by a release that had only the first list.
const words = { '2030-03-10': firstWords['2030-03-10'], '2030-03-11': quizWords['2030-03-11'] }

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
  await expect(page.getByText('Next word in 00:01:00')).toBeVisible()

  await press(page, 'Share')
  await expect(page.getByText('Copied')).toBeVisible()
  const shared = await page.evaluate(() => navigator.clipboard.readText())
  expect(shared).toMatch(/^Hangman · 2030-03-10 · English\n⬛🟩+\n✅ (❤️){5}🤍\nhttp:\S+\/hangman\/#\/daily\/en$/u)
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

async function comeBack(page, time) {
  await page.clock.setFixedTime(`${time}-04:00`)
  await page.reload()
}

test('goes on with yesterday’s round after a reload, and keeps the streak', async ({ page }) => {
  await comeBack(page, '2030-03-11T00:01:00')
  await expectScore(page, 'March 10Lives 5')
  await press(page, 'Play today’s word')
  await expectTotals(page, [6, 5, 2, 3])
  await page.keyboard.press('Escape')
  await press(page, 'Finish it')
  await type(page, words['2030-03-10'])
  await expectTotals(page, [7, 6, 3, 3])
})

test('counts a round that was left as lost, also with the clock set back', async ({ page }) => {
  await comeBack(page, '2030-03-12T00:01:00')
  await expectScore(page, 'March 12Lives 6')
  await expectTotals(page, [7, 5, 0, 3])
  await comeBack(page, '2030-03-10T12:00:00')
  await expect(page.locator('.hangman-result')).toContainText('You lost')

  // The moves of this day are no longer kept.
  await comeBack(page, '2030-03-04T12:00:00')
  await expect(page.getByText('You have already played this day’s word.')).toBeVisible()
  await expect(word(page)).toBeHidden()
  await expectAccessible(page)
})

test('keeps an opened hint, in a save of version 2 too', async ({ page }) => {
  await press(page, 'Show hint')
  await page.reload()
  await expect(page.locator('.hangman-clue')).not.toBeEmpty()

  const save = [keyOf('daily:en'), fixture('storage/fixtures/daily-v2.json')]
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), save)
  await page.reload()
  await expect(page.locator('.hangman-clue')).not.toBeEmpty()
  await type(page, quizWords['2030-03-10'])
  await expectTotals(page, [3, 3, 3, 3])
})

test('gives the word of a link’s language, until another language is chosen', async ({ page }) => {
  await page.goto('#/daily/es')
  await expect(page.getByRole('button', { name: 'ñ' })).toBeVisible()
  await giveUpAndConfirm(page)
  await expect(word(page)).toHaveText(spanishWords['2030-03-10'])
  await choose(page, { 'Word language': 'el' })
  await expect(page.getByRole('button', { name: 'ω' })).toBeVisible()
})
