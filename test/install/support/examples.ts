import { expect, type Page } from '@playwright/test'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function type(page: Page, letters: string) {
  await page.getByRole('img', { name: /^Word/ }).click()
  await page.keyboard.type(letters)
}

async function win(page: Page, letters: string) {
  await type(page, letters)
  await expect(page.locator('.hangman-result')).toContainText('You won!')
}

/** Plays ten words that are told by their hints, and gives the last one up. */
async function spellNine(page: Page) {
  for (let round = 0; round < 9; round++) {
    await win(page, NUMBERS[Number((await page.getByText(/^Spell/).textContent()).slice(6)) - 1])
    await button(page, 'New word').press('Enter')
  }
  await button(page, 'Give up').press('Enter')
}

/** What a player does in each folder of examples/, and then sees. */
export const PLAYS: Record<string, (page: Page) => Promise<void>> = {
  'one-line': (page) => win(page, 'reactmbul'),
  rearranged: (page) => win(page, 'tulip'),
  redux: (page) => win(page, 'store'),
  async theme(page) {
    await win(page, 'chalk')
    await expect(button(page, 'C: in the word')).toHaveCSS('background-color', 'rgb(185, 246, 202)')
  },
  async 'own-figure'(page) {
    await type(page, 'z')
    await expect(page.getByRole('img', { name: 'Misses: 1 of 4' }).locator('rect')).toHaveAttribute('width', '60')
  },
  async 'design-system'(page) {
    await expect(page.getByText('B1')).toBeVisible()
    await button(page, 'A').click()
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('Enter')
    await expect(button(page, 'A: in the word')).toHaveClass(/MuiButton-contained/)
    await expect(button(page, 'B: not in the word')).toBeFocused()
    await win(page, 'mteril')
    await expect(button(page, 'New word')).toHaveClass(/MuiButton-root/)
  },
  async quiz(page) {
    await spellNine(page)
    await expect(page.locator('output')).toHaveText('You spelled 9 of 10.')
  },
  async lesson(page) {
    await button(page, 'Start').press('Enter')
    await spellNine(page)
    await page.reload()
    await expect(page.getByRole('rowheader')).toHaveCount(10)
    await expect.poll(() => page.evaluate(async () => (await (await fetch('/api/lesson')).json()).save.wins)).toBe(9)
  },
  async headless(page) {
    await page.getByLabel('Your guess').pressSequentially('paz')
    await expect(page.getByRole('status')).toHaveText('p _ a _ _ (playing, lives: 5)')
  },
  async 'no-react'(page) {
    await page.getByLabel('Your guess').pressSequentially('pzlain')
    await expect(page.getByRole('status')).toHaveText('p l a i n (lives: 5)')
    await button(page, 'New word').click()
    await expect(page.getByRole('status')).toHaveText('_ _ _ _ _ _ (lives: 6)')
  },
  async 'word-service'(page) {
    await expect(page.getByText('Look up at the sky')).toBeVisible()
    await page.route('**/api/word*', () => {}, { times: 1 })
    await page.reload()
    await expect(page.getByText('The word service is away')).toBeVisible()
    await win(page, 'ofline')
  },
}
