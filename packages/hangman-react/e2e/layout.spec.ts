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
    expect((await boxes(page, '.hangman'))[0].right).toBeCloseTo(right, 0)
  }
})

for (const width of [320, 1000]) {
  test(`at ${width} px nothing jumps as a word loads or a round ends`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height: 900 })
    await visit(everything, { scene: 'slowWord' })
    const places = () => boxes(page, '.hangman, .hangman-layout > *, .hangman-key, .hangman-aids :is(button, input)')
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

test('at 320 px a short phrase is clearly larger than a key’s letter', async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  const sizeOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => parseFloat(getComputedStyle(it).fontSize))
  for (const word of ['polar bear', 'break the ice', 'a piece of cake', 'the cat sat on the mat']) {
    await visit({ words: [word] })
    expect((await sizeOf('.hangman-slot')) / (await sizeOf('.hangman-key')), word).toBeGreaterThan(1.3)
  }
})

test('in a wide container the word stands beside the drawing, and typing draws no ring round the game', async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 })
  await visit({ words: ['polar bear'] })
  const [game, drawing, word] = await boxes(page, '.hangman, .hangman-gallows, .hangman-word')
  expect([game.width > 768, word.left >= drawing.right]).toEqual([true, true])
  await play(page, 'a')
  await expect(page.locator('.hangman')).toHaveCSS('outline-style', 'none')
})

test('a number in a right-to-left phrase reads left to right', async ({ page, visit }) => {
  await visit({ words: ['שלום 20.25'], locale: 'he' })
  await play(page, '')
  for (const letter of 'שלומ') await page.locator(`[data-letter=${letter}]`).click()
  const fromTheLeft = await page.locator('.hangman-slot').evaluateAll((slots) => {
    const left = (slot) => slot.getBoundingClientRect().left
    return slots.toSorted((a, b) => left(a) - left(b)).map((slot) => slot.textContent)
  })
  expect(fromTheLeft).toEqual([...'20.25 ', 'ם', 'ו', 'ל', 'ש'])
})
