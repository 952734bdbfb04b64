import { expectScore, press, type, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

test.beforeEach(({ page }) => page.goto('#/duel'))

test('two players take turns, with a score each', async ({ page }) => {
  await page.getByLabel('Name of player 1').fill('Ada')
  const secret = page.getByLabel('Secret word or phrase')
  await secret.fill('Crème brûlée!')
  await page.getByLabel('Hint (optional)').fill('<b>Dessert</b>')
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc')
  await page.getByLabel('Show what I type').check()
  await expect(secret).toHaveCSS('-webkit-text-security', 'none')
  await expectAccessible(page)
  await secret.press('Enter')

  await expect(page.getByRole('toolbar')).toBeFocused()
  await expect(page.getByText('<b>Dessert</b>')).toBeVisible()
  await type(page, 'crz')
  await page.reload()
  await type(page, 'embul')
  await expect(word(page)).toHaveText('Crème brûlée!')
  await expectScore(page, 'Ada: 0Player 2: 1 (guessing)Lives 5')
  await expectAccessible(page)

  await press(page, 'Swap roles')
  await expect(page.getByRole('heading', { name: 'Player 2, choose a word' })).toBeVisible()
  await expect(secret).toBeFocused()
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc')
  await page.keyboard.type('owl\n')
  await type(page, 'owl')
  await expectScore(page, 'Ada: 1 (guessing)Player 2: 1Lives 6')

  await press(page, 'Swap roles')
  await secret.fill('mine')
  await page.setViewportSize({ width: 320, height: 600 })
  await press(page, 'Reset the score')
  await expect(page.getByRole('button', { name: 'Undo' })).toBeInViewport({ ratio: 1 })
  await press(page, 'Reset the score')
  await expect(page.locator('.duel-scores b')).toHaveText(['0', '0'])
  await expect(secret).toBeEmpty()
  await expectAccessible(page)
  await press(page, 'Undo')
  await expect(page.locator('.duel-scores b')).toHaveText(['1', '1'])
})

test('says why a word cannot be played, and keeps it', async ({ page }) => {
  const secret = page.getByLabel('Secret word or phrase')
  for (const [text, reason] of [
    [' 12 ', 'at least one letter'],
    ['да', '“д” is not on this language’s keys'],
    ['a'.repeat(201), 'at most 200 characters'],
  ]) {
    await secret.fill(text)
    await press(page, 'Start guessing')
    await expect(page.getByRole('alert')).toContainText(reason)
    await expect(secret).toHaveValue(text)
  }
})

test('says that a hint is too long, and cuts nothing', async ({ page }) => {
  const hint = page.getByLabel('Hint (optional)')
  await page.getByLabel('Secret word or phrase').fill('owl')
  await hint.focus()
  await page.keyboard.insertText('x'.repeat(130))
  await press(page, 'Start guessing')
  await expect(page.getByRole('alert')).toContainText('at most 120 characters')
  await expect(hint).toHaveValue('x'.repeat(130))
})

test('sends the word as a link, which plays it', async ({ page }) => {
  await page.getByLabel('Secret word or phrase').fill('Polar bear')
  await page.getByLabel('Hint (optional)').fill('White')
  await press(page, 'Send as a link')
  await press(page, 'Copy the link')
  await expect(page.getByText('Copied')).toBeVisible()
  const link = await page.evaluate(() => navigator.clipboard.readText())
  expect(link).not.toMatch(/polar/i)

  await page.goto(link)
  await expect(page.getByText('White')).toBeVisible()
  await type(page, 'polarbe')
  await expect(word(page)).toHaveText('Polar bear')
})

test('a second tap on "Start guessing", "Swap roles" or "Give up" costs no life, score or answer', async ({ page }) => {
  async function tapTwice(name) {
    const control = page.getByRole('button', { name })
    await control.scrollIntoViewIfNeeded()
    const { x, y, width, height } = await control.boundingBox()
    await page.mouse.click(x + width / 2, y + height / 2)
    await page.waitForTimeout(300)
    await page.mouse.click(x + width / 2, y + height / 2)
  }
  for (const [points, height] of [844, 640].entries()) {
    await page.setViewportSize({ width: 390, height })
    await page.getByLabel('Secret word or phrase').fill('q')
    await tapTwice('Start guessing')
    await type(page, 'q')
    await expectScore(page, /Lives 6$/)
    await tapTwice('Swap roles')
    await expect(page.locator('.duel-scores b')).toHaveText([`${points}`, '1'])
  }
  await page.getByLabel('Secret word or phrase').fill('owl')
  await page.keyboard.press('Enter')
  await tapTwice('Give up')
  await expect(word(page)).toHaveText('owl')
})
