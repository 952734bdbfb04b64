import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { createServer } from 'vite'
import { choose, expectScore, press, type } from './support/player.js'
import { expect, test } from './support/test.js'

test('the dev server, on its first start, deals from its word service, makes a download and never reloads', async ({
  page,
  scratch,
}) => {
  test.slow()
  const root = fileURLToPath(new URL('..', import.meta.url))
  const cacheDir = join(scratch, 'node_modules/.vite')
  const server = await createServer({ root, cacheDir, logLevel: 'error', server: { port: 0, watch: null } })
  try {
    await server.listen()
    let loads = 0
    page.on('load', () => loads++)
    await page.goto(server.resolvedUrls.local[0])

    const reply = page.waitForResponse('**/api/word?min=5&max=6')
    await choose(page, { 'Word length': 'medium', 'Use the word service': true })
    expect((await reply).status()).toBe(200)
    await expect(page.locator('.hangman-category')).toBeHidden()
    const { word } = await page.evaluate(() => JSON.parse(localStorage.getItem('hangman:/:play:en')).round.secret)
    await type(page, word)
    await expectScore(page, 'Wins 1 Losses 0 Lives 6')

    for (const tab of await page.getByRole('navigation').getByRole('link').all()) {
      await tab.click()
      await expect(tab).toHaveAttribute('aria-current', 'page')
    }

    await page.getByRole('navigation').locator('[href="#/make"]').click()
    await page.getByLabel('Paste your words, or drop a file').fill('ox')
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download an HTML file')])
    await file.saveAs(join(scratch, 'game.html'))
    const offline = await page.context().newPage()
    await offline.goto(pathToFileURL(join(scratch, 'game.html')).href)
    await type(offline, 'ox')
    await expect(offline.getByRole('rowheader')).toHaveText(['ox'])
    expect(await (await fetch(`${server.resolvedUrls.local[0]}hangman-element.js`)).text()).toContain('customElements')

    expect(server.environments.client.depsOptimizer.metadata.discovered).toEqual({})
    expect(loads).toBe(1)

    await page.getByRole('link', { name: 'About this game' }).click()
    await page.getByRole('link', { name: 'Read the manual' }).click()
    await expect(page.getByText('npm run storybook')).toBeVisible()
    await page.getByRole('link', { name: 'Back to the demo' }).click()
    await expect(page.getByRole('heading', { name: 'About this game' })).toBeVisible()
    await page.goto(new URL('storybook/', page.url()).href)
    await expect(page.getByText('npm run storybook')).toBeVisible()
  } finally {
    await server.close()
  }
})
