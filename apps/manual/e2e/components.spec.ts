import { entriesOf, turnTo } from './support/site.js'
import { expect, test } from './support/test.js'

const HANGMAN = { id: 'hangman--docs', title: 'Hangman' }
const componentPages = () => entriesOf('docs').filter(({ tags }) => tags.includes('autodocs'))

const typeQ = (stage) => stage.locator('.hangman').press('q')
const giveUp = (stage) => stage.getByRole('button', { name: 'Give up' }).click()
const listen = (stage) => stage.locator('.hangman-speak').click()

async function letTimePass(stage) {
  await stage.page().clock.setFixedTime(5000 + (await stage.evaluate(() => Date.now())))
  // The page's own timers keep their order, so the Timer has looked by then.
  await stage.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)))
}

const SEEDED = { words: 'a, ab, abc, abcd, abcde, abcdef, abcdefg', seed: 'one' }

/** The controls that need more than any new value: other fields to fill `first`, or a player to `act`. */
const NEEDS = {
  captureKeys: { act: typeQ },
  sounds: { act: typeQ },
  confirmGiveUp: { act: giveUp },
  rounds: { act: giveUp, value: '1' },
  showSummary: { first: { rounds: '1' }, act: giveUp },
  seed: { first: SEEDED, value: 'two' },
  shuffle: { first: SEEDED },
  'Parts/Speak: words': { act: listen },
  'Parts/Timer: paused': { act: letTimePass },
  letterCase: { value: 'lower' },
  'Parts/Progress: rounds': { value: '5' },
}

/** Gives a field another value, and returns the function that puts the old one back. */
async function change(field, value) {
  const { type, old, last } = await field.evaluate((it) => ({
    type: it.type,
    old: it.value,
    last: it.lastChild?.value,
  }))
  const set = (to) => (type === 'checkbox' ? field.click() : last ? field.selectOption(to) : field.fill(to))
  const other = last === old ? { index: 0 } : last
  await set(value ?? other ?? (type === 'text' ? 'penguin' : '5'))
  return () => set(old)
}

test('every control changes its story and its code', async ({ page, site }) => {
  await page.addInitScript(() => {
    // The browser of the tests has no voice, and what is heard leaves no other trace.
    const hear = (what) => (document.querySelector('.manual-stage > *').dataset.heard = what)
    globalThis.SpeechSynthesisUtterance = function (text) {
      hear(text)
    }
    Object.assign(speechSynthesis, { getVoices: () => [{ lang: 'en-US' }], speak() {} })
    Object.assign(OscillatorNode.prototype, { start: () => hear('a tone'), stop() {} })
    // With the same chance and a clock that stands, two runs of a story differ only by the control.
    Math.random = () => 0.5
  })
  await page.clock.setFixedTime(0)
  const card = page.locator('.manual-card').first()
  const stage = card.locator('.manual-stage')
  const away = entriesOf('docs').find(({ id }) => id.startsWith('examples-headless'))
  const look = async () => ({
    html: (await stage.innerHTML()).replaceAll(/_r_\w+_/g, ''),
    code: await card.locator('pre').textContent(),
  })
  let tried = 0

  for (const entry of componentPages()) {
    await turnTo(page, site, entry)
    for (const name of await card.locator('label[for]').allTextContents()) {
      const title = `${entry.title}: ${name}`
      const { first = {}, act, value } = NEEDS[title] ?? NEEDS[name] ?? {}
      const fill = async (values) => {
        for (const [other, text] of Object.entries(values)) await change(card.locator(`#${other}`), text)
      }
      const reopen = () => turnTo(page, site, away).then(() => turnTo(page, site, entry))

      await fill(first)
      await act?.(stage)
      const before = await look()
      if (act) await reopen().then(() => fill(first))
      const undo = await change(card.locator(`#${name}`), value)
      await act?.(stage)
      const after = await look()
      expect.soft(after.html, title).not.toBe(before.html)
      expect.soft(after.code, title).not.toBe(before.code)
      await (act || 'words' in first ? reopen() : undo())
      tried++
    }
  }
  expect(tried).toBeGreaterThan(35)
})

test('a page shows each story in its state, and each prop with its type and default', async ({ page, site }) => {
  await turnTo(page, site, HANGMAN)
  const story = (name) => page.locator(`[data-story="hangman--${name}"] .hangman`)
  await expect(story('playable')).toHaveAttribute('data-status', 'playing')
  await expect(story('win')).toContainText('You won!')
  await expect(story('lose').getByRole('img', { name: 'Misses: 6 of 6' })).toBeVisible()
  await expect(story('give-up')).toContainText('You lost')
  await expect(story('give-up').getByRole('img', { name: 'Misses: 2 of 6' })).toBeVisible()
  await expect(story('three-rounds').getByRole('button', { name: 'Play again' })).toBeVisible()
  await expect(page.locator('[data-story=hangman--unplayable-word] .manual-note')).toContainText('привет')

  const cells = (name) =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
      .getByRole('cell')
  await expect(cells('captureKeys')).toHaveText([/^'focus' \| 'page' \| 'off'\w/, "'focus'"])
  await expect(cells('maxWrong')).toHaveText([/^number[A-Z].* lives/, '6'])
  await expect(cells('rounds')).toHaveText([/^number \| 'all'/, ''])
})
