import { expect } from '@playwright/test'
import { test } from './visitor.js'

test('with pauseWhenAway, a game below the fold loses no time until it is scrolled to', async ({ page, visit }) => {
  await visit({ words: ['cat'], timeLimitMs: 3000, pauseWhenAway: true }, { body: { paddingTop: '200vh' } })
  await page.waitForTimeout(3500)
  await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'playing')
  await page.locator('.hangman').scrollIntoViewIfNeeded()
  await expect(page.locator('.hangman-result')).toContainText('Time is up')
})
