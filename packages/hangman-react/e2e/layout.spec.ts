import { expect } from '@playwright/test'
import { boxes, play, test } from './visitor.js'

async function expectToFit(page, width) {
  const all = await boxes(page, '.hangman-slot, .hangman button, .hangman input, .hangman svg, .hangman-clue')
  expect(all.filter(({ left, right }) => left < 0 || Math.round(right) > width)).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true)
  const targets = await boxes(page, '.hangman button, .hangman input')
  expect(targets.filter((target) => target.width < 24 || target.height < 24)).toEqual([])
}

const everything = { allowSolve: true, allowReveal: true }

test('long words, phrases and hints fit 320 px', async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  for (const word of ['aaaaa aaaaaaaa aaaaa aaa aaaa', 'antidisestablishmentarianism', 'w'.repeat(200)]) {
    await visit({ words: [{ word, hint: 'h'.repeat(90) }], ...everything })
    await expect(page.locator('.hangman-slot')).toHaveCount(word.length)
    await expectToFit(page, 320)
  }
})

test('national rows of ten to twelve keys stay whole at 320 px', async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  for (const [locale, word] of Object.entries({ en: 'a', de: 'a', tr: 'a', ru: 'я' })) {
    await visit({ words: [word], locale, layout: 'national', ...everything })
    await expectToFit(page, 320)
    const lines = new Set((await boxes(page, '.hangman-key')).map(({ y }) => y))
    expect(lines.size, locale).toBe(await page.locator('.hangman-row').count())
  }
})

test('it fits its container and not the window, and text at 200%', async ({ page, visit }) => {
  for (const body of [
    { width: '240px' },
    { width: '300px', display: 'flex' },
    { width: '300px', display: 'grid', placeItems: 'center' },
    { width: '400px', fontSize: '32px' },
    { width: '300px', zoom: '2' },
  ]) {
    await visit({ words: ['internationalisation'], ...everything }, { body })
    const [{ right }] = await boxes(page, 'body')
    await expectToFit(page, right)
  }
})

for (const width of [320, 1000]) {
  test(`at ${width} px nothing jumps as a word loads or a round ends`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height: 900 })
    await visit(everything, { scene: 'slowWord' })
    const places = () => boxes(page, '.hangman, .hangman > *, .hangman button, .hangman input')
    const before = await places()

    for (const [word, letters, status] of [
      [{ word: 'cat', hint: '🐈', category: 'Pets' }, 'cat', 'won'],
      [
        { word: 'hippopotamus', hint: 'A huge animal that wallows in African rivers', category: 'Animals' },
        'bcdefg',
        'lost',
      ],
      ['the cat sat on the mat', 'bdfgij', 'lost'],
    ]) {
      await page.evaluate((sent) => window.sendWord(sent), word)
      await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'playing')
      expect(await places()).toEqual(before)
      await play(page, letters)
      await expect(page.locator('.hangman')).toHaveAttribute('data-status', status)
      expect(await places()).toEqual(before)
      await page.getByRole('button', { name: 'New word' }).click()
    }
  })
}
