import {
  choose,
  expectScore,
  fixture,
  giveUpAndConfirm,
  keyOf,
  press,
  secret,
  store,
  type,
  word,
} from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const NAMES = ['settings', 'play:en', 'daily:en', 'duel']
const each = (textOf) => Object.fromEntries(NAMES.map((name) => [name, textOf(name.split(':')[0])]))

async function playEveryMode(page) {
  await page.goto('')
  await choose(page, { Lives: '4' })
  await press(page, 'Give up')
  await expectScore(page, 'Wins 0 Losses 1 Lives 4')
  await page.getByRole('link', { name: 'Daily word' }).click()
  await expect(page).toHaveTitle(/Daily word/)
  await giveUpAndConfirm(page)
  await expect(page.getByRole('button', { name: 'Share' })).toBeVisible()
  await page.getByRole('link', { name: 'Two players' }).click()
  await page.getByLabel('Secret word or phrase').fill('owl')
  await press(page, 'Start guessing')
  await type(page, 'owl')
  await expectScore(page, /Player 2: 1/)
}

test('opens the saves of version 1', async ({ page }) => {
  await store(
    page,
    each((name) => fixture(`storage/fixtures/${name}-v1.json`)),
  )
  await page.goto('')
  await expectScore(page, 'Wins 3 Losses 2 Lives 5')
  await press(page, 'Settings')
  for (const [label, value] of Object.entries({
    Theme: 'dark',
    Figure: 'snowman',
    'Word list': 'children',
    Category: 'Animals',
    Lives: '8',
  })) {
    await expect(page.getByRole('combobox', { name: label })).toHaveValue(value)
  }
  await page.goto('#/duel')
  await expectScore(page, 'Ada: 2 (guessing)Ben: 1Lives 6')
})

test('opens the settings of version 2', async ({ page }) => {
  await store(page, { settings: fixture('storage/fixtures/settings-v2.json') })
  await page.goto('')
  await expectScore(page, /Leben 7/)
  expect(await secret(page)).toMatchObject({ category: 'Music' })
  await expect(page.getByRole('timer')).toBeVisible()
})

test('has the saved theme before the site’s script has come', async ({ page }) => {
  await store(page, { settings: fixture('storage/fixtures/settings-v1.json') })
  await page.route('**/*.js', (route) => route.abort())
  await page.goto('')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(24, 42, 37)')
})

test('plays on from damaged saves', async ({ page }) => {
  const data = { lives: 0, language: 'xx', categories: 7, results: { x: 1, '2030-01-01': [] }, rounds: 1, games: [{}] }
  await store(
    page,
    each(() => JSON.stringify({ version: 1, data })),
  )
  await playEveryMode(page)
})

test('plays on beside the saves of a newer version, and leaves them whole', async ({ page }) => {
  await store(
    page,
    each(() => '{"version":99}'),
  )
  await playEveryMode(page)
  const texts = await page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), NAMES.map(keyOf))
  expect(texts).toEqual(NAMES.map(() => '{"version":99}'))
})

const warning = (page) => page.getByRole('alert').filter({ hasText: 'storage is full or blocked' })

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
  }
}

test('says once that storage is blocked, and keeps the score between pages', async ({ page }) => {
  await page.addInitScript(blockStorage)
  await playEveryMode(page)
  await warning(page).getByRole('button', { name: 'Close' }).click()
  await page.getByRole('link', { name: 'Play', exact: true }).click()
  await expectScore(page, 'Wins 0 Losses 1 Lives 4')
  await press(page, 'New word')
  await expect(warning(page)).toBeHidden()
})

test('says so in a frame too, where there is no header', async ({ page }) => {
  await page.addInitScript(blockStorage)
  await page.goto('#/duel')
  await page.getByLabel('Secret word or phrase').fill('owl')
  await press(page, 'Send as a link')
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue()
  await page.goto('icon.svg')
  await page.goto(link.replace('#/game/', '#/embed/'))
  await type(page, 'o')
  await expect(warning(page)).toBeVisible()
  await expectAccessible(page)
})

test('says once that storage is full, and keeps the score over a reload', async ({ page }) => {
  await page.goto('icon.svg')
  await page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${count++}`, 'x'.repeat(size))
      } catch {
        size /= 2
      }
    }
  })
  await page.goto('')
  await warning(page).getByRole('button', { name: 'Close' }).click()
  await press(page, 'Give up')
  await page.reload()
  await press(page, 'New word')
  await expectScore(page, 'Wins 0 Losses 1 Lives 6')
  await expect(warning(page)).toBeHidden()
})

test('loses no result between two tabs', async ({ page, context }) => {
  const other = await context.newPage()
  for (const tab of [page, other]) {
    await tab.goto('')
    await expect(word(tab)).toBeVisible()
  }
  await type(page, (await secret(page)).word)
  await press(other, 'New word')
  await press(other, 'Give up')
  await expectScore(page, 'Wins 1 Losses 1 Lives 6')

  for (const tab of [page, other]) await tab.getByRole('link', { name: 'Daily word' }).click()
  await expect(page).toHaveTitle(/Daily word/)
  await giveUpAndConfirm(page)
  await expect(other.getByRole('button', { name: 'Share' })).toBeVisible()
})
