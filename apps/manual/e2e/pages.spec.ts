import { createRequire } from 'node:module'
import { languages } from '../../../packages/hangman-core/src/languages/index.js'
import { entriesOf, turnTo } from './support/site.js'
import { expect, test } from './support/test.js'

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js')

test('every page fits a phone, deals its games, follows the language, and links to what exists', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 640 })
  const anchors = new Set()
  const links = new Set<string>()
  for (const entry of entriesOf('docs')) {
    await turnTo(page, site, entry, 'lang:fr')
    await expect(page.locator('.hangman[data-status=idle]:not(:has([role=alert]))'), entry.id).toHaveCount(0)
    const seen = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - innerWidth,
      hasFrench: document.querySelector('main [lang=fr]') !== null,
      mentionsFrench: /locale(=\{|: )fr\b/.test(document.querySelector('main').textContent),
      ids: [...document.querySelectorAll('main [id]')].map(({ id }) => id),
      links: [...document.querySelectorAll('.manual a')].map((link) => link.getAttribute('href')),
    }))
    expect.soft(seen.overflow, entry.id).toBeLessThanOrEqual(0)
    expect.soft(seen.hasFrench || seen.mentionsFrench, entry.id).toBe(!entry.tags.includes('one-language'))
    for (const id of ['', ...seen.ids]) anchors.add(`./?path=/docs/${entry.id}${id && `#${id}`}`)
    for (const link of seen.links) links.add(link)
  }
  expect(links.size).toBeGreaterThan(100)
  expect([...links].filter((link) => link.startsWith('./') && !anchors.has(link))).toEqual([])
  for (const file of [...links].filter((link) => !/^(\.\/|https?:)/.test(link))) {
    expect.soft((await page.request.get(`${site}storybook/${file}`)).status(), file).toBe(200)
  }
})

for (const theme of ['light', 'dark']) {
  test(`each kind of page passes axe when ${theme}`, async ({ page, site }) => {
    const kinds =
      /^(guides-styling|guides-dark-mode|reference-usehangman|guides-word-lists|parts-keyboard|examples-a-design-system|examples-headless)--/
    for (const entry of entriesOf('docs').filter(({ id }) => kinds.test(id))) {
      await turnTo(page, site, entry, `theme:${theme}`)
      if (!(await page.evaluate(() => 'axe' in window))) await page.addScriptTag({ path: AXE })
      const { violations } = await page.evaluate(() =>
        axe.run('.manual', { runOnly: ['wcag2a', 'wcag2aa', 'wcag22aa'] }),
      )
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          entry.id,
        )
        .toEqual([])
    }
  })
}

test('the toolbar offers every language, and a link keeps it and lands on its section', async ({ page, open }) => {
  const frame = await open('/docs/guides-lessons--docs')
  const menu = page.getByLabel('Language', { exact: true })
  await expect(menu.locator('option')).toHaveCount(languages.length)
  await menu.selectOption('de')
  await expect(frame.getByRole('button', { name: 'Aufgeben' }).first()).toBeVisible()

  await frame.getByRole('link', { name: 'results', exact: true }).click()
  await expect(frame.getByRole('heading', { name: 'Result', exact: true })).toBeInViewport()
  await frame.getByRole('navigation').getByRole('link', { name: 'Options' }).click()
  await expect(frame.getByRole('heading', { name: 'Options' })).toBeInViewport()
  await page.getByRole('link', { name: 'The rules' }).click()
  await expect(menu).toBeHidden()
  await page.getByRole('link', { name: 'In Redux' }).click()
  await expect(frame.getByRole('button', { name: 'Aufgeben' })).toBeVisible()
})

test('a story reaches its state in every language, with a word of that language', async ({ page, site }) => {
  await turnTo(page, site, { id: 'parts-maskedword--docs', title: 'MaskedWord' })
  const card = page.locator('[data-story=parts-maskedword--found]')
  for (const { code } of languages) {
    await page.evaluate((lang) => __STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals: { lang } }), code)
    await expect(card.locator('pre')).toContainText(`'hangman-core/words/${code}'`)
    await expect(card.locator(`[lang=${code}] [data-state=found]`).first()).toBeVisible()
    await expect(card.locator('[data-state=hidden]')).toHaveCount(0)
  }
})

test('the playground gives the CSS that styles its game', async ({ page, site }) => {
  await turnTo(page, site, { id: 'guides-styling--docs', title: 'Styling' })
  const playground = page.locator('.manual-card').first()
  await playground.getByRole('button', { name: 'None' }).click()
  await playground.getByLabel('Key', { exact: true }).fill('#ffcc00')
  await playground.getByLabel('Corners').fill('0')
  const key = playground.locator('.hangman-key[data-state=unused]').first()
  await expect(key).toHaveCSS('background-color', 'rgb(255, 204, 0)')
  await expect(key).toHaveCSS('border-radius', '0px')
  await playground.getByRole('button', { name: 'Copy' }).click()
  await expect(playground.getByRole('button', { name: 'Copied' })).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '.my-game {\n  --hangman-key: #ffcc00;\n  --hangman-radius: 0em;\n}',
  )
})

test('the servers, the element, the list reader and the announcements run in the static build', async ({
  page,
  site,
}) => {
  const show = (id) => turnTo(page, site, { id: `${id}--docs`, title: id })
  await show('examples-a-word-service')
  await expect(page.locator('.hangman')).toContainText('Look up at the sky')

  await show('guides-fetching-a-lesson')
  await expect(page.locator('.hangman')).toContainText('Word 1 of 10')

  await show('guides-saving-a-game')
  await page.getByRole('button', { name: 'Start' }).click()
  await page.keyboard.type('q')
  const saved = () => page.evaluate(async () => (await (await fetch('/api/lesson')).json()).save?.round.moves)
  await expect.poll(saved).toEqual([{ type: 'guess', letter: 'q' }])

  await show('guides-dark-mode')
  await expect(page.locator('.hangman')).toHaveCSS('color', 'rgb(255, 255, 255)')
  await page.getByLabel('Dark', { exact: true }).uncheck()
  await expect(page.locator('.hangman')).toHaveCSS('color', 'rgb(0, 0, 0)')

  await show('guides-the-element')
  await expect(page.frameLocator('main iframe').getByRole('img', { name: 'Misses: 0 of 8' })).toBeVisible()

  await show('guides-word-lists')
  await page.getByLabel('Type or paste a list').fill('owl;It hoots\nfox;It is red')
  await expect(page.locator('.hangman')).toContainText(/It hoots|It is red/)
  await page
    .getByLabel('Or open a file')
    .setInputFiles({ name: 'empty.txt', mimeType: 'text/plain', buffer: Buffer.from('') })
  await expect(page.locator('.list-reader').getByRole('status')).not.toBeEmpty()
  await expect(page.locator('.hangman')).toBeHidden()

  await show('guides-accessibility')
  await page.getByRole('button', { name: 'Q', exact: true }).click()
  await expect(page.locator('q')).toContainText(/^Q: .*Lives left/)
})
