import { expect, test } from './support/test.js'

async function search(page, query) {
  await page.getByRole('button', { name: 'Search', exact: true }).click()
  await page.getByRole('searchbox', { name: 'Search the manual' }).fill(query)
  return page.getByRole('dialog', { name: 'Search the manual' }).getByRole('link')
}

test('the first result for a word that a developer would try is about that word', async ({ page, open }) => {
  await open('/docs/introduction--docs')
  await expect(page.getByRole('link', { name: 'Labels', exact: true })).toBeVisible()
  await expect(page.getByRole('search')).toHaveCount(0)
  for (const [query, first] of [
    ['async', /^(Fetching a lesson|Word sources)/],
    ['dark', /^Dark mode/],
    ['color', /^Styling/],
    ['xlsx', /^(Word lists|List formats)/],
    ['Excel', /^(Word lists|List formats)/],
    ['vanilla', /^createGame/],
    ['countdown', /^Lessons › A countdown timer/],
    ['web component', /^The element/],
    ['tailwnd', /^Browsers and tools › Tailwind/],
  ]) {
    await expect.soft((await search(page, query)).first(), query).toHaveText(first, { timeout: 20_000 })
    await page.getByRole('button', { name: 'Close', exact: true }).click()
  }
  await search(page, '(zzzqqq[')
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Nothing was found')
})

test('the keyboard opens a result at its section, row, prop or story', async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  const frame = await open('/docs/introduction--docs')
  await expect(frame.locator('.manual')).toHaveCSS('color-scheme', 'dark')
  for (const [query, found] of [
    ['getTimeLeft', frame.getByRole('cell', { name: 'getTimeLeft', exact: true })],
    ['Changing a running game', frame.getByRole('heading', { name: 'Changing a running game' })],
    ['hangman-focus', frame.getByRole('cell', { name: '--hangman-focus' })],
    ['Keyboard onGuess', frame.getByRole('rowheader', { name: 'onGuess' })],
    ['Unplayable Word', frame.getByRole('heading', { name: 'Unplayable Word' })],
  ]) {
    const first = (await search(page, query)).first()
    await expect(first).toBeVisible()
    await page.keyboard.press('ArrowDown')
    await expect(first).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(found, query).toBeInViewport()
  }
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true })

  test('a tapped result is shown, with nothing over it', async ({ page, open }) => {
    const frame = await open('/docs/introduction--docs')
    await expect(page.getByRole('button', { name: 'Search', exact: true })).toBeInViewport({ ratio: 1 })
    await (await search(page, 'countdown')).first().tap()
    const heading = frame.getByRole('heading', { name: 'A countdown timer' })
    await expect(heading).toBeInViewport()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await frame.getByRole('button', { name: 'Start' }).tap()
    await expect(frame.getByRole('button', { name: 'Start' })).toBeHidden()
  })
})

test('a search that could not be loaded says so, and loads when it is opened again', async ({ page, open }) => {
  await open('/docs/introduction--docs')
  await page.route('**/search.json', (route) => route.abort(), { times: 1 })
  await search(page, 'dark')
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('could not be loaded')
  await page.getByRole('button', { name: 'Close', exact: true }).click()
  await expect((await search(page, 'dark')).first()).toBeVisible()
})
