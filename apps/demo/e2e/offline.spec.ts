import { once } from 'node:events'
import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { choose, expectScore, press, secret, type, word } from './support/player.js'
import { DIST, FOLDER, staticHost } from './support/site.js'
import { expect, test as base } from './support/test.js'

/** Each test visits a copy of the site on a host of its own, which it can change or shut down. */
const test = base.extend({
  host: async ({ page, scratch: folder }, run) => {
    cpSync(DIST, folder, { recursive: true })
    const server = staticHost(folder).listen(0, 'localhost')
    await once(server, 'listening')
    const url = `http://localhost:${server.address().port}${FOLDER}`
    const stop = () => server.close().closeAllConnections()
    await page.goto(url)
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await run({ folder, url, stop })
    stop()
  },
})
test.use({ serviceWorkers: 'allow' })

test('is whole with the host gone, after one visit', async ({ page, host }) => {
  host.stop()
  await page.goto(`${host.url}?from=classroom`)
  await type(page, (await secret(page)).word)
  await expectScore(page, 'Wins 1 Losses 0 Lives 6')

  await choose(page, { Language: 'el' })
  await expect(page.getByRole('toolbar').getByRole('button')).toHaveCount(24)
  for (const tab of await page.getByRole('navigation').getByRole('link').all()) {
    await tab.click()
    await expect(tab).toHaveAttribute('aria-current', 'page')
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached()
  }
  const files = readdirSync(join(DIST, 'assets')).map((name) => `assets/${name}`)
  await page.evaluate((paths) => Promise.all(paths.map((path) => fetch(path).then((reply) => reply.blob()))), files)
})

test('stores none of the other 26 languages until it is played, and then has it offline', async ({ page, host }) => {
  const stored = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
      return lists.flat().map(({ url }) => url)
    })
  expect((await stored()).filter((url) => /on-demand|-(cs|ko)\b/.test(url))).toEqual([])
  await choose(page, { 'Word language': 'cs' })
  await expect.poll(async () => (await stored()).filter((url) => url.endsWith('-cs'))).toHaveLength(3)

  host.stop()
  await page.reload()
  await type(page, 'e')
  await expect(page.getByRole('button', { name: 'ř' })).toBeVisible()
  await page.getByRole('link', { name: 'Daily word' }).click()
  await expect(page).toHaveTitle(/Daily word/)
  await choose(page, { 'Word language': 'ko' })
  await expect(page.getByRole('alert')).toContainText('The language could not be loaded.')
  await expect(page.getByRole('button', { name: 'ř' })).toBeVisible()
  await page.getByRole('alert').getByRole('button', { name: 'Close' }).click()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('offline, a daily word or a manual that cannot be had blocks nothing else', async ({ page, host }) => {
  host.stop()
  await page.goto(`${host.url}#/daily/cs`)
  await expect(page.getByRole('alert')).toContainText('could not be loaded')
  await page.getByRole('link', { name: 'Daily word' }).click()
  await expect(word(page)).toBeVisible()

  await page.getByRole('link', { name: /About/ }).click()
  await page.getByRole('link', { name: /Read the manual/ }).click()
  await expect(page.getByRole('alert')).toContainText('could not be loaded')
})

test('can be installed, and leaves the word service and Storybook alone', async ({ page, context, host }) => {
  const session = await context.newCDPSession(page)
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  // Playwright's windows are all private ones.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])

  for (const [folder, file, address] of [
    ['storybook', 'index.html', 'storybook/?path=/docs'],
    ['api', 'word', 'api/word?min=3'],
  ]) {
    mkdirSync(join(host.folder, folder), { recursive: true })
    writeFileSync(join(host.folder, folder, file), folder)
    const response = await page.goto(host.url + address)
    expect([response.fromServiceWorker(), await response.text()]).toEqual([false, folder])
  }
})

test('holds a new version back until the player asks, and keeps the round', async ({ page, host }) => {
  await press(page, 'e')
  const round = await word(page).getAttribute('aria-label')
  let loads = 0
  page.on('load', () => loads++)
  appendFileSync(join(host.folder, 'sw.js'), '\n// A new version')
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()))

  await page.getByRole('button', { name: 'A new version is ready.' }).click()
  expect(await page.evaluate(() => navigator.serviceWorker.ready.then(({ waiting }) => waiting?.state))).toBe(
    'installed',
  )
  expect(loads).toBe(0)
  await Promise.all([page.waitForEvent('load'), press(page, 'Update')])
  await expect(word(page)).toHaveAttribute('aria-label', round)
  await expect(page.getByRole('button', { name: 'Settings', exact: true })).toBeVisible()
})

test('brings a second tab into the new version too', async ({ page, context, host }) => {
  const other = await context.newPage()
  await other.goto(host.url)
  await press(other, 'e')
  const round = await word(other).getAttribute('aria-label')
  appendFileSync(join(host.folder, 'sw.js'), '\n// A new version')
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()))

  await page.getByRole('button', { name: 'A new version is ready.' }).click()
  await Promise.all([other.waitForEvent('load'), press(page, 'Update')])
  await expect(word(other)).toHaveAttribute('aria-label', round)
  await press(other, 'Coach')
  await expect(other.locator('.coach-note')).toContainText('Best letter')
})
