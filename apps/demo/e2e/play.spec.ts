import { choose, expectScore, fixture, press, secret, store, type, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

test('plays round after round, by typing and by clicking, and survives a reload', async ({ page }) => {
  await page.goto('')
  const first = await secret(page)
  await expect(page.getByText(first.hint)).toBeHidden()
  await press(page, 'Show hint')
  await expect(page.getByText(first.hint)).toBeVisible()
  await expectAccessible(page)
  await type(page, first.word)
  await expectScore(page, 'Wins 1 Losses 0 Lives 6')
  await expect(word(page)).toHaveText(first.word)
  await expectAccessible(page)

  await press(page, 'New word')
  const second = await secret(page)
  const misses = [...'abcdefghijklmnopqrstuvwxyz'].filter(
    (letter) => !second.word.normalize('NFD').toLowerCase().includes(letter),
  )
  await press(page, misses[0])
  await page.reload()
  await expectScore(page, 'Wins 1 Losses 0 Lives 5')
  for (const letter of misses.slice(1, 6)) await press(page, letter)
  await expectScore(page, 'Wins 1 Losses 1 Lives 0')
  await expect(word(page)).toHaveText(second.word)
  await expectAccessible(page)
})

test('swaps an untouched word for the new settings at once, at no cost', async ({ page }) => {
  await page.goto('')
  await choose(page, { 'Word list': 'children', Category: 'Food', 'Word length': 'long', Lives: '9' })
  await expectScore(page, 'Wins 0 Losses 0 Lives 9')
  expect(await secret(page)).toMatchObject({ category: 'Food', word: expect.stringMatching(/^.{7,}$/) })
})

test('keeps a round that has begun, and applies the new settings to the next', async ({ page }) => {
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await choose(page, { Category: 'Music', Lives: '3', Hints: 'never', Keyboard: 'national', Theme: 'dark' })
  await expectScore(page, 'Wins 3 Losses 2 Lives 5')
  await expect(page.getByText('dinner jacket')).toBeHidden()
  await expect(page.getByRole('toolbar').getByRole('button').first()).toHaveText('q')
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
  await type(page, 'penguin')
  await press(page, 'New word')
  await expectScore(page, 'Wins 4 Losses 2 Lives 3')
  expect(await secret(page)).toMatchObject({ category: 'Music' })
})

test('switches language at once, and keeps each language’s round', async ({ page }) => {
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await press(page, 'Settings')
  await page.getByLabel('Language', { exact: true }).focus()
  await page.getByLabel('Language', { exact: true }).selectOption('he')
  await expect(page.getByLabel('שפה')).toBeFocused()
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl')
  await expectAccessible(page)
  await press(page, 'סגירה')
  await expect(page.getByRole('button', { name: 'הגדרות' })).toBeFocused()
  await expect(page.getByRole('toolbar').getByRole('button')).toHaveCount(22)
  expect((await secret(page, 'he')).word).toMatch(/\p{Script=Hebrew}/u)

  await choose(page, { שפה: 'en' })
  await expectScore(page, 'Wins 3 Losses 2 Lives 5')
  await expect(word(page)).toHaveText('nn')
})

test('hears no key from the settings, nor from the page once that is turned off', async ({ page }) => {
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await press(page, 'Settings')
  await type(page, 'p')
  await page.keyboard.press('Escape')
  await choose(page, { 'Type anywhere on the page': false })
  await type(page, 'e')
  await word(page).click()
  await type(page, 'g')
  await expect(word(page)).toHaveText('ngn')
})

test('a typed space does not open the settings again', async ({ page }) => {
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await choose(page, { Theme: 'dark' })
  await expect(page.getByRole('button', { name: 'Settings' })).toBeFocused()
  await type(page, 'pen guin')
  await expectScore(page, 'Wins 4 Losses 2 Lives 5')
})

test('goes on from the pack where there is no word service, and says so', async ({ page }) => {
  await page.goto('')
  await choose(page, { 'Use the word service': true })
  await expect(page.getByText('The word service is not answering')).toBeVisible()
  await type(page, (await secret(page)).word)
  await expectScore(page, 'Wins 1 Losses 0 Lives 6')
})

test('offers three lists with no server, and only the settings that apply to each', async ({ page }) => {
  const menus = page.getByRole('dialog').locator('section').first().locator('.field label')
  await page.goto('')
  await press(page, 'Settings')
  await expect(page.getByLabel('Word list')).toHaveValue('adults')
  await expect(page.getByLabel('Category').getByRole('option').first()).toHaveText(/^All \(\d{4}\)$/)
  await page.getByLabel('Word list').selectOption('children')
  await expect(page.getByRole('option', { name: /^Jobs \(\d+\)$/ })).toBeAttached()

  await page.getByLabel('Word list').selectOption('dictionary')
  await expect(menus).toHaveText(['Word list', 'Word length', 'Difficulty', 'Lives'])
  await expect.poll(async () => Object.keys(await secret(page))).toEqual(['word', 'recipe'])
  await page.getByLabel('Use the word service').check()
  await expect(menus).toHaveText(['Word length', 'Lives'])
  await expectAccessible(page)
})

test('counts a streak and points, and does not forget an opened hint', async ({ page }) => {
  const tally = page.locator('.tally')
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await press(page, 'Show hint')
  await page.reload()
  await expect(page.getByText('dinner jacket')).toBeVisible()
  await expect(tally).toBeHidden()
  await type(page, 'penguin')
  await expect(tally).toHaveText('Streak 1 Best 1 Points 50 +50')

  await choose(page, { 'Whole-word guesses': true })
  await press(page, 'New word')
  const { word: answer } = await secret(page)
  await page.getByLabel('The whole word').pressSequentially(answer)
  // "Solve" stands where "New word" does, so a click at a test's pace would count as a double tap.
  await page.keyboard.press('Enter')
  await expect(tally).toHaveText('Streak 2 Best 2 Points 170 +120')
  await expectAccessible(page)

  await press(page, 'New word')
  await secret(page)
  await press(page, 'Give up')
  await expect(tally).toHaveText('Streak 0 Best 2 Points 170')
})

test('plays sounds and says the word once they are turned on', async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = []
    const start = Reflect.get(OscillatorNode.prototype, 'start')
    OscillatorNode.prototype.start = function (...when) {
      heard.push('tone')
      start.apply(this, when)
    }
    speechSynthesis.getVoices = () => [{ lang: 'en-GB' }]
    speechSynthesis.speak = ({ text }) => heard.push(text)
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text
    }
  })
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await type(page, 'p')
  await choose(page, { Sounds: true, Speech: true })
  expect(await page.evaluate(() => heard)).toEqual([])
  await type(page, 'egui')
  await press(page, 'Say the word')
  expect([...new Set(await page.evaluate(() => heard))]).toEqual(['tone', 'penguin'])
})

test('runs a time limit only while the game is in sight', async ({ page }) => {
  await page.clock.install()
  await store(page, { 'play:en': fixture('storage/fixtures/play-v1.json') })
  await page.goto('')
  await press(page, 'Settings')
  await page.getByLabel('Time limit').selectOption('120')
  await page.keyboard.press('Escape')
  await press(page, 'Give up')
  await press(page, 'New word')
  await press(page, 'Settings')
  await page.clock.fastForward('05:00')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('timer')).toHaveText(/^(2:00|1:\d\d)$/)

  await page.goto('icon.svg')
  await page.clock.fastForward('05:00')
  await page.goto('')
  await expect(page.getByRole('timer')).toHaveText(/^(2:00|1:\d\d)$/)
  await page.clock.fastForward('02:01')
  await expect(page.locator('.hangman-result')).toContainText('Time is up')
})

for (const { slow, address, setting, on, off } of [
  { slow: 'service', address: '**/api/word*', setting: 'Use the word service', on: true, off: false },
  { slow: 'solver', address: '**/*.worker-*.js', setting: 'Difficulty', on: 'hard', off: 'mixed' },
]) {
  test(`turns the keys off for a slow ${slow}, until the setting is changed back`, async ({ page }) => {
    const key = page.getByRole('button', { name: 'e', exact: true })
    const look = () => key.evaluate((element) => getComputedStyle(element).borderTopColor)
    await page.route(address, () => {})
    await page.goto('')
    await secret(page)
    const live = await look()
    await choose(page, { [setting]: on })
    await expect(key).toBeDisabled()
    await expect.poll(look).not.toBe(live)
    await choose(page, { [setting]: off })
    await expect(key).toBeEnabled({ timeout: 4000 })
    await expect(page.locator('.stage-notice')).toBeHidden()
  })
}

test('the coach stays on across a reload, and a limit chosen in mid-round waits for the next word', async ({
  page,
}) => {
  await page.clock.install()
  await page.goto('')
  await type(page, 'q')
  await press(page, 'Coach')
  await choose(page, { 'Time limit': '30' })
  await page.clock.fastForward(60_000)
  await page.reload()
  await expect(page.getByRole('button', { name: 'Coach' })).toHaveAttribute('aria-expanded', 'true')
  await expect(page.getByRole('timer')).toHaveCount(0)
  await press(page, 'Give up')
  await press(page, 'New word')
  await expect(page.getByRole('timer')).toBeVisible()
})
