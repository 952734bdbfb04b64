import { expect, test } from './support/test.js'

test('the demo leads to the manual and back, and its service worker leaves the manual alone', async ({
  page,
  site,
}) => {
  await page.goto(site)
  await page.getByRole('link', { name: 'For developers' }).click()
  await page.getByRole('button', { name: 'Copy the code' }).click()
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('<Hangman words=')
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 })

  const answered = []
  page.on('response', (response) => response.fromServiceWorker() && answered.push(response.url()))
  await page.getByRole('link', { name: 'Read the manual' }).click()
  const manual = page.frameLocator('#storybook-preview-iframe')
  await expect(manual.getByRole('heading', { level: 1 })).toContainText('any React app can embed')
  expect(answered.filter((url) => url.includes('/storybook/'))).toEqual([])
  expect(await (await page.request.get(`${site}sw.js`)).text()).not.toContain('storybook')

  const back = page.getByRole('link', { name: 'Demo', exact: true })
  await page.setViewportSize({ width: 320, height: 640 })
  await expect(back).toBeInViewport({ ratio: 1 })
  await back.click()
  await expect(page.getByRole('img', { name: /^Word/ })).toBeVisible()
})

test("the footer leaves a small screen to the game, and is not on a pupil's page", async ({ page, site }) => {
  const footer = page.getByRole('contentinfo')
  await page.goto(site)
  for (const [width, height, isShown] of [
    [1366, 650, true],
    [390, 844, true],
    [360, 640, false],
    [740, 360, false],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(page.locator('.hangman-key').last()).toBeInViewport({ ratio: 1 })
    await expect(footer).toBeVisible({ visible: isShown })
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height)
  }
  await page.goto(`${site}#/make`)
  await expect(footer).toBeVisible()
  await page.goto(`${site}#/game/none`)
  await expect(footer).toHaveCount(0)
})
