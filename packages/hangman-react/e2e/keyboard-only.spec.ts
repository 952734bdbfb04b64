import { expect } from '@playwright/test'
import { expectWord, key, test } from './visitor.js'

test('a whole round is played by keyboard alone, and the focus is never lost', async ({ page, visit }) => {
  await page.setViewportSize({ width: 480, height: 800 })
  await visit({ words: ['back'] }, { scene: 'inForm' })
  async function press(keys, focused) {
    for (const name of keys.split(' ')) await page.keyboard.press(name)
    await expect(focused).toBeFocused()
    await expect(focused).toHaveCSS('outline-style', 'solid')
  }
  await page.getByLabel('Comment').focus()

  await press('Tab Enter', key(page, 'a'))
  await expect(key(page, 'a')).toHaveAttribute('aria-disabled', 'true')
  await expect(key(page, 'a')).toHaveJSProperty('disabled', false)
  await press('ArrowLeft', key(page, 'z'))
  await press('Home ArrowRight Space', key(page, 'b'))
  await press('ArrowDown Enter', key(page, 'k'))
  await press('ArrowUp ArrowUp End', key(page, 'z'))
  await expectWord(page, 'BA_K')

  await press('Tab', page.getByRole('button', { name: 'Give up' }))
  await page.keyboard.press('c')
  await expect(page.getByRole('toolbar')).toBeFocused()
  await press('Tab Tab', page.getByRole('button', { name: 'New word' }))
  await press('Enter Tab a', key(page, 'z'))
  await expectWord(page, '_A__')
  await expect(page.locator('[data-count=wins]')).toHaveText('Wins 1')
})

test('every button has the tabindex that Safari needs to focus it on a click', async ({ page, visit }) => {
  await visit({ words: [{ word: 'cat', hint: 'Purrs' }], allowSolve: true, allowReveal: true, showHint: 'on-request' })
  await expect(page.locator('button[tabindex]')).toHaveCount(30)
  await expect(page.locator('button:not([tabindex])')).toHaveCount(0)
})

test('AltGr types a letter; a dead key and a composition do not', async ({ page, visit }) => {
  await visit({ words: ['mąka'], locale: 'pl' })
  for (const event of [
    { key: 'Dead' },
    { key: 'm', isComposing: true },
    { key: 'ą', ctrlKey: true, altKey: true, modifierAltGraph: true },
  ]) {
    await page.locator('.hangman').dispatchEvent('keydown', event)
  }
  await expectWord(page, '_Ą__')
})
