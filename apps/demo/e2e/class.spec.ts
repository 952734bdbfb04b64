import { fixture, press, store, type } from './support/player.js'
import { SITE } from './support/site.js'
import { expect, expectAccessible, test } from './support/test.js'

const { code } = JSON.parse(fixture('game/link/fixtures/version-1.json'))

test('a pupil goes on after a reload, copies the summary and replays the lost words', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await store(page, { class: fixture('pages/class/fixtures/version-1.json') })
  await page.goto(`./#/game/${code}).`)
  await type(page, 'j')
  await page.reload()
  await expect(page.locator('.stage-score')).toHaveText(/Word 3 of 3\s*Lives 1/)
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0)
  await expectAccessible(page)

  await press(page, 'ñ')
  await type(page, 'u')
  await press(page, 'Summary')
  await expect(page.getByRole('heading', { name: 'Summary' })).toBeFocused()
  await expectAccessible(page)
  await press(page, 'Copy the summary')
  await expect(page.getByText('Copied')).toBeVisible()
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Animales',
    'Ana',
    'Won: 1 of 3',
    'Word\tResult\tMisses\tWrong letters',
    'gato\tLost (gave up)\t1\tx',
    'búho\tLost\t3\tx y w',
    'ñu\tWon\t2\tk j',
  ])

  await press(page, 'Replay the lost words')
  await expect(page.getByRole('group', { name: 'Guess the word' })).toBeFocused()
  await type(page, 'gato')
  await press(page, 'Summary')
  await expect(page.getByRole('table', { name: 'Replay 1 · Won: 1 of 1' })).toBeVisible()
  await expect(page.getByText('Not played yet: 1')).toBeVisible()
  await press(page, 'Start again')
  await page.getByRole('dialog', { name: 'Start again' }).getByRole('button', { name: 'Start again' }).click()
  await expect(page.locator('.stage-score')).toHaveText(/Word 1 of 3\s*Lives 3/)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a link that does not open says why, and offers a way on', async ({ page }) => {
  await page.goto(`#/game/2${code.slice(1)}`)
  await expect(page.getByRole('alert')).toContainText('newer version')
  await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible()
  await page.goto(`#/game/${code.toLowerCase()}`)
  await expect(page.getByRole('alert')).toContainText('damaged')
  await page.goto(`#/game/${code.slice(0, 76)}`)
  await expect(page.getByRole('alert')).toContainText('The end of this link is missing')
  await expectAccessible(page)
  await page.getByLabel('Paste the whole link here').fill(`${SITE}#/game/${code.replace(/.{76}/g, '$&\n')}`)
  await expect(page.getByText('Word 1 of 3')).toBeVisible()
})
