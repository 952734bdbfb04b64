import { fixture, press, store, type } from './support/player.js'
import { linkCode } from './support/link.js'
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
  await expect(page.getByRole('toolbar')).toBeFocused()
  await type(page, 'gato')
  await press(page, 'Summary')
  await expect(page.getByRole('table', { name: 'Replay 1 · Won: 1 of 1' })).toBeVisible()
  await expect(page.getByText('Not played yet: 1')).toBeVisible()
  await press(page, 'Close')
  await press(page, 'Start again')
  await page.getByRole('dialog', { name: 'Start again' }).getByRole('button', { name: 'Start again' }).click()
  await expect(page.locator('.stage-score')).toHaveText(/Word 1 of 3\s*Lives 3/)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a link that does not open says why, and offers a way on', async ({ page }) => {
  await page.goto(`#/game/9${code.slice(1)}`)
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

test('the next pupil sees whose game it is, and starts again during the first word', async ({ page }) => {
  await page.goto(`#/embed/${linkCode(['owl', 'cat'])}`)
  await page.getByLabel('Your name').pressSequentially('Ana')
  await page.keyboard.press('Enter')
  await type(page, 'z')
  await page.reload()
  await expect(page.getByLabel('Your name')).toHaveValue('Ana')
  await expect(page.locator('.stage-score')).toHaveText(/Word 1 of 2\s*Lives 5/)
  await press(page, 'Start again')
  await expect(page.getByRole('dialog')).toContainText('This is Ana’s game.')
  await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click()
  await expect(page.locator('.stage-score')).toHaveText(/Word 1 of 2\s*Lives 6/)
  await expect(page.getByLabel('Your name')).toHaveValue('')
  await expect(page.getByRole('button', { name: 'Start again' })).toBeFocused()
})

test('a pupil’s page has no link to leave by, and only the settings that apply', async ({ page }) => {
  await page.goto(`#/game/${linkCode(['owl'], { figure: 'flower' })}`)
  await expect(page.getByText('Word 1 of 1')).toBeVisible()
  await expect(page.getByRole('link')).toHaveCount(0)
  await press(page, 'Settings')
  await expect(page.getByRole('dialog').locator('label')).toHaveText([
    'Language',
    'Theme',
    'Keyboard',
    'Type anywhere on the page',
  ])
  await expect(page.getByRole('link')).toHaveAttribute('target', '_blank')
})

test('a link’s picture, spoken clue, time limit and whole-word guess reach the pupil', async ({ page }) => {
  await page.clock.install()
  await page.addInitScript(() => (speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }]))
  await page.goto(`#/game/${JSON.parse(fixture('game/link/fixtures/version-2-extras.json')).code}`)
  await press(page, 'Start')
  await expect(page.locator('.hangman-clue')).toHaveText('The ____ hoots')
  await expect(page.locator('.hangman-image')).toBeVisible()
  await expect(page.locator('.hangman-speak')).toBeVisible()
  await expectAccessible(page)
  await page.getByLabel('The whole word').fill('owl')
  await press(page, 'Solve')
  await press(page, 'New word')
  await expect(page.getByRole('timer')).toBeVisible()
  await page.clock.fastForward(61_000)
  await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'lost')
})

test('a long phrase with a long hint leaves the keys on the screen', async ({ page }) => {
  const word = 'people who live in glass houses should never throw stones'
  const hint = 'We say this to someone who finds fault with others for what they do themselves. '.repeat(3)
  await page.goto(`#/game/${linkCode([{ word, hint, category: 'Sayings' }], { title: 'Proverbs' })}`)
  for (const [width, height] of [
    [1366, 650],
    [1024, 600],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(page.getByRole('button', { name: 'Give up' })).toBeInViewport({ ratio: 1 })
    await expect(page.getByText(hint)).toBeInViewport({ ratio: 1 })
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollHeight - innerHeight))
      .toBeLessThanOrEqual(1)
  }
})

test('the clock waits for Start, and while the pupil types her name or has a dialog open', async ({ page }) => {
  await page.clock.install()
  await page.goto(`#/game/${linkCode(['ox', 'owl'], { seconds: 30 })}`)
  async function expectNoTimeLost() {
    const shown = await page.getByRole('timer', { includeHidden: true }).textContent()
    await expect(page.locator('.hangman-slot')).toHaveCount(0)
    await page.clock.fastForward(60_000)
    await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'playing')
    expect(shown).toMatch(/0:[23]\d/)
  }
  await page.getByRole('button', { name: 'Start', exact: true }).waitFor()
  await expectNoTimeLost()
  await press(page, 'Start')
  await page.getByLabel('Your name').fill('Ana')
  await expectNoTimeLost()
  await page.keyboard.press('Enter')
  await type(page, 'ox')
  await press(page, 'New word')
  await press(page, 'Summary')
  await expectNoTimeLost()
  await press(page, 'Close')
  await press(page, 'Start again')
  await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click()
  await expectNoTimeLost()
  await press(page, 'Start')
  await page.clock.fastForward(31_000)
  await expect(page.locator('.hangman-result')).toContainText('Time is up')
})

test('on a phone, "Hand in" brings its link into view and says that it is not sent yet', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  const words = [...'abcdef']
  await page.goto(`#/game/${linkCode(words)}`)
  for (const letter of words) {
    await type(page, letter)
    await page.locator('.stage-actions .primary, [data-next]').press('Enter')
  }
  await page.getByLabel('Your name').fill('Ana')
  await press(page, 'Hand in')
  await expect(page.getByText('Your teacher does not have it yet.')).toBeInViewport()
  await expect(page.getByRole('button', { name: 'Copy the link' })).toBeInViewport()
})
