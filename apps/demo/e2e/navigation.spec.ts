import { press, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

test('follows deep links, tabs and Back', async ({ page }) => {
  await page.goto('#/duel')
  await expect(page).toHaveTitle('Two players · Hangman')
  await page.getByRole('link', { name: 'Daily word' }).click()
  await expect(page).toHaveTitle('Daily word · Hangman')
  await expect(page.getByRole('link', { name: 'Daily word' })).toHaveAttribute('aria-current', 'page')
  await expect(page.getByRole('main')).toBeFocused()
  await page.goBack()
  await expect(page).toHaveTitle('Two players · Hangman')

  await page.goto('#/nowhere%')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('There is no such page.')
  await page.getByRole('main').getByRole('link', { name: 'Play' }).click()
  await expect(word(page)).toBeVisible()
})

test('offers a way on when a page cannot be loaded', async ({ page }) => {
  await page.route('**/daily-page-*.js', (route) => route.abort())
  await page.goto('#/daily')
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded.')
  await page.unrouteAll()
  await press(page, 'Reload')
  await expect(word(page)).toBeVisible()
})

test('has every page accessible in the dark, at 320 px, from right to left', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.setViewportSize({ width: 320, height: 568 })
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['he-IL'] }))
  await page.goto('')
  await expect(word(page)).toBeVisible()
  for (const tab of await page.getByRole('navigation').getByRole('link').all()) {
    await tab.click()
    await expect(tab).toHaveAttribute('aria-current', 'page')
    await expectAccessible(page)
  }
})
