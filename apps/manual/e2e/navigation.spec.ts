import { expect, test } from './support/test.js'

const scrollOf = (frame) => frame.locator('html').evaluate(() => Math.round(scrollY))
const heading = (frame, name) => frame.getByRole('heading', { name, exact: true })
const historyLength = (page) => page.evaluate(() => history.length)

/** Scrolls as a reader would until the link is in the middle of the screen, and returns the position. */
async function scrollTo(frame, link) {
  await link.evaluate((element) => {
    const scrolled = new Promise((resolve) => addEventListener('scroll', resolve, { once: true }))
    element.scrollIntoView({ block: 'center' })
    return scrolled.then(() => undefined)
  })
  const position = await scrollOf(frame)
  expect(position).toBeGreaterThan(300)
  return position
}

async function chooseTheme(page, frame, name) {
  await page.getByRole('button', { name: /The colours of the page/ }).click()
  await page.getByRole('option', { name }).click()
  await expect(frame.locator('.manual')).toHaveAttribute('data-theme', name.toLowerCase())
}

test("a Docs page keeps its controls and its round when the toolbar's theme or language changes", async ({
  page,
  open,
}) => {
  const frame = await open('/docs/hangman--docs')
  const card = frame.locator('.manual-card').first()
  await card.getByLabel('words').fill('owl')
  await card.getByLabel('allowSolve').check()
  await card.getByRole('button', { name: 'O', exact: true }).click()

  await chooseTheme(page, frame, 'Dark')
  await expect(card.getByRole('img', { name: 'Word: O, blank, blank' })).toBeVisible()
  await page.getByLabel('Language', { exact: true }).selectOption('de')
  await expect(card.getByRole('button', { name: 'Aufgeben' })).toBeVisible()
  await expect(card.getByLabel('words')).toHaveValue('owl')
  await expect(card.getByLabel('allowSolve')).toBeChecked()
})

test("a typed list stays when the toolbar's theme or language changes", async ({ page, open }) => {
  const frame = await open('/docs/guides-word-lists--docs')
  const list = frame.getByLabel('Type or paste a list')
  await list.fill('owl;It hoots\nfox;It is red')
  await chooseTheme(page, frame, 'Dark')
  await page.getByLabel('Language', { exact: true }).selectOption('de')
  await expect(frame.getByRole('button', { name: 'Aufgeben' }).first()).toBeVisible()
  await expect(list).toHaveValue('owl;It hoots\nfox;It is red')
  await expect(frame.locator('.hangman').first()).toContainText(/It hoots|It is red/)
})

test("a link to another page's section is one history entry, and Back returns to the link", async ({ page, open }) => {
  const frame = await open('/docs/guides-the-element--docs')
  await expect(frame.frameLocator('main iframe').getByRole('img', { name: /^Misses/ })).toBeVisible()
  const link = frame.getByRole('link', { name: 'from the next word' })
  const position = await scrollTo(frame, link)
  const entries = await historyLength(page)
  await link.click()
  await expect(heading(frame, 'Changing a running game')).toBeInViewport()
  await chooseTheme(page, frame, 'Dark')
  await chooseTheme(page, frame, 'Light')
  expect(await historyLength(page)).toBe(entries + 1)

  await page.goBack()
  await expect(frame.frameLocator('main iframe').locator('hangman-game')).toBeVisible()
  await expect.poll(() => scrollOf(frame)).toBe(position)
  await page.goForward()
  await expect(heading(frame, 'Changing a running game')).toBeInViewport()
})

test('Back and Forward move between the sections of a page', async ({ page, open }) => {
  const frame = await open('/docs/reference-usehangman--docs')
  const sections = frame.getByRole('navigation', { name: 'On this page' })
  for (const name of ['Options', 'Types', 'Types']) {
    await sections.getByRole('link', { name }).click()
    await expect(heading(frame, name)).toBeInViewport()
  }
  await page.goBack()
  await expect(heading(frame, 'Options')).toBeInViewport()
  await page.goBack()
  await expect(heading(frame, 'useHangman')).toBeInViewport()
  await page.goForward()
  await expect(heading(frame, 'Options')).toBeInViewport()
})

test('a reload and Back keep the position, and a new visit starts at the top', async ({ page, open }) => {
  const frame = await open('/docs/reference-usehangman--docs#options')
  await expect(heading(frame, 'Options')).toBeInViewport()
  const position = await scrollTo(frame, frame.getByRole('link', { name: "the reducer's actions" }))
  await page.reload()
  await expect.poll(() => scrollOf(frame)).toBe(position)

  await page.getByRole('link', { name: 'Labels', exact: true }).click()
  await expect(heading(frame, 'Labels')).toBeInViewport()
  await scrollTo(frame, frame.getByRole('cell', { name: 'tryAgain' }))
  await page.goBack()
  await expect(heading(frame, 'Types')).toBeInViewport()
  expect(await scrollOf(frame)).toBe(position)
  await page.getByRole('link', { name: 'Labels', exact: true }).click()
  await expect(heading(frame, 'Labels')).toBeInViewport()
})

test("the element's page follows the theme, and keeps its round", async ({ page, open }) => {
  const frame = await open('/docs/guides-the-element--docs')
  const inner = frame.frameLocator('main iframe')
  await inner.getByRole('button', { name: 'Z', exact: true }).click()
  await chooseTheme(page, frame, 'Dark')
  // A frame is see-through only if its colour scheme is that of the page inside it.
  for (const element of [frame.locator('main iframe'), inner.locator('html')]) {
    await expect(element).toHaveCSS('color-scheme', 'dark')
    await expect(element).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
  }
  await expect(inner.locator('hangman-game')).toHaveCSS('color', 'rgb(255, 255, 255)')
  await expect(inner.getByRole('img', { name: 'Misses: 1 of 8' })).toBeVisible()
})

test("the address keeps the section and the toolbar's choices apart, so both survive a reload", async ({
  page,
  open,
}) => {
  const frame = await open('/docs/guides-lessons--docs')
  await chooseTheme(page, frame, 'Dark')
  await frame.getByRole('link', { name: 'results', exact: true }).click()
  await expect(heading(frame, 'Result')).toBeInViewport()
  await page.getByLabel('Language', { exact: true }).selectOption('de')
  await expect(page).toHaveURL(/\?path=\/docs\/reference-usehangman--docs&globals=lang:de;theme:dark#result$/)
  await page.reload()
  await expect(heading(frame, 'Result')).toBeInViewport()
  await expect(frame.locator('.manual')).toHaveAttribute('data-theme', 'dark')
  await page.goBack()
  await expect(heading(frame, 'Lessons')).toBeInViewport()
})

test('a page whose program cannot be downloaded says so, and the other pages still open', async ({ page, open }) => {
  await page.route('**/assets/list-reader-*.js', (route) => route.abort())
  const frame = await open('/docs/guides-word-lists--docs')
  await expect(frame.getByRole('alert')).toContainText('could not be shown')
  await page.getByRole('link', { name: 'Lessons', exact: true }).click()
  await expect(heading(frame, 'Lessons')).toBeInViewport()
})
