import { expect } from '@playwright/test'
import { boxes, expectWord, key, play, settle, test } from './visitor.js'

for (const captureKeys of ['focus', 'page']) {
  test(`captureKeys="${captureKeys}": a key plays one of two games`, async ({ page, visit }) => {
    await visit({ words: ['cat'], captureKeys }, { scene: 'twoGames' })
    await play(page, 'c')
    await page.mouse.click(2, 2)
    await page.keyboard.type('a')
    await expectWord(page, captureKeys === 'page' ? '___CA_' : '___C__')
  })

  test(`captureKeys="${captureKeys}": a text field gets all its typing, and no key submits`, async ({
    page,
    visit,
  }) => {
    await visit({ words: ['hello'], captureKeys, allowSolve: true, allowReveal: true }, { scene: 'inForm' })
    await page.getByLabel('Comment').pressSequentially('Hello world')
    await expect(page.getByLabel('Comment')).toHaveValue('Hello world')
    await expect(page.locator('[data-state=unused]')).toHaveCount(26)

    await key(page, 'l').click()
    await key(page, 'o').press('Enter')
    await page.getByLabel('The whole word').press('Enter')
    await expectWord(page, '__LLO')
    for (const name of ['Solve', 'Reveal', 'Give up', 'New word']) await page.getByRole('button', { name }).click()
    await expect(page).toHaveTitle('A host page')
    await page.getByRole('button', { name: 'Send' }).click()
    await expect(page).toHaveTitle('Submitted')
  })
}

test('a hidden game gets none of the page’s keys', async ({ page, visit }) => {
  await visit({ words: ['cat'], captureKeys: 'page' }, { scene: 'hiddenFirst' })
  await page.keyboard.type('c')
  await expectWord(page, '___C__')
})

test('Ctrl+R and Cmd+R guess nothing, and are left to the browser', async ({ page, visit }) => {
  await visit({ words: ['rat'], captureKeys: 'page' })
  await page.evaluate(() => {
    window.blocked = []
    addEventListener('keydown', (event) => {
      if (event.key === 'r') window.blocked.push(event.defaultPrevented)
      // Seen last of all listeners; a real reload would wipe the evidence.
      event.preventDefault()
    })
  })
  await page.keyboard.press('Control+r')
  await play(page, 'a')
  await page.keyboard.press('Meta+r')
  await expectWord(page, '_A_')
  expect(await page.evaluate(() => window.blocked)).toEqual([false, false])
})

test('a click on Q and then Enter is one guess, and no restart', async ({ page, visit }) => {
  await visit({ words: ['cat'], maxWrong: 1 })
  await key(page, 'q').click()
  await page.keyboard.press('Enter')
  await expect(page.locator('.hangman-score')).toHaveText('Wins 0 Losses 1 Lives 0')
  await expect(key(page, 'q')).toBeFocused()
})

test('two keys tapped within one frame both count', async ({ page, visit }) => {
  await visit({ words: ['cat'] })
  await page.locator('[data-letter=c], [data-letter=t]').evaluateAll((keys) => keys.forEach((each) => each.click()))
  await expectWord(page, 'C_T')
})

test('server markup holds no hidden letter, and hydrates into a game', async ({ page, visit }) => {
  await visit({ words: ['quartz', 'quartz!'], seed: 1 }, { scene: 'hydrated' })
  const served = await page.evaluate(() => window.served)
  expect(served.match(/data-state="hidden"><\/span>/g)).toHaveLength(6)
  expect(served).not.toMatch(/quartz/i)
  await play(page, 'quartz')
  await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'won')
})

test('an English word reads left to right in a right-to-left page, and a Hebrew one the reverse', async ({
  page,
  visit,
}) => {
  const direction = async (selector) => {
    const [first, second] = await boxes(page, selector)
    return Math.sign(second.x - first.x)
  }
  await visit({ words: ['cat'] }, { body: { direction: 'rtl' } })
  expect([await direction('.hangman-slot'), await direction('.hangman-key')]).toEqual([1, 1])

  await visit({ words: ['חתול'], locale: 'he' })
  expect([await direction('.hangman-slot'), await direction('.hangman-key')]).toEqual([-1, -1])
  await key(page, 'א').press('ArrowLeft')
  await expect(key(page, 'ב')).toBeFocused()
})

test('it looks and plays the same under a strict policy, in a shadow root, and after Tailwind’s reset', async ({
  page,
  visit,
}) => {
  async function lookAfterALoss(scene) {
    await visit({ words: [{ word: 'cat', hint: 'Purrs', category: 'Pets' }], allowSolve: true }, { scene })
    await play(page, 'auvwxyz')
    await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'lost')
    await settle(page)
    return page.locator('.hangman *').evaluateAll((elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect()
        const { color, backgroundColor, borderBottomWidth, borderRadius, fontWeight } = getComputedStyle(element)
        return [x, y, width, height, color, backgroundColor, borderBottomWidth, borderRadius, fontWeight].join()
      }),
    )
  }
  const plain = await lookAfterALoss('plain')
  for (const scene of ['strictPolicy', 'shadow', 'tailwind']) expect(await lookAfterALoss(scene), scene).toEqual(plain)
})

test('in a shadow root, page-wide keys play and a text field keeps its typing', async ({ page, visit }) => {
  await visit({ words: ['cat'], captureKeys: 'page' }, { scene: 'shadow' })
  await page.keyboard.type('c')
  await page.getByLabel('Comment').pressSequentially('at')
  await expect(page.getByLabel('Comment')).toHaveValue('at')
  await expectWord(page, 'C__')
})

test('the stylesheet names nothing outside the game, and declares no public variable', async ({ page, visit }) => {
  await visit({ words: ['cat'] })
  const rules = await page.evaluate(() => {
    const flatten = (list) => [...list].flatMap((rule) => (rule.conditionText ? flatten(rule.cssRules) : rule))
    return flatten(document.styleSheets[0].cssRules).map((rule) => [rule.selectorText ?? `.${rule.name}`, rule.cssText])
  })
  expect(rules.length).toBeGreaterThan(30)
  for (const [selectors, text] of rules) {
    // A list inside :is() that follows a class only narrows it.
    for (const selector of selectors.replace(/(?<=\w):is\(.*?\)/g, '').split(',')) {
      expect(selector).toMatch(/^\s*(:(is|where)\()?\.hangman/)
    }
    expect(text).not.toMatch(/--hangman-[\w-]+:/)
  }
})

test('two tabs share one score', async ({ page, context, visit }) => {
  await visit({ words: ['a'], storageKey: 'game' })
  await play(page, 'a')
  const other = await context.newPage()
  await other.goto(page.url())
  await other.getByRole('button', { name: 'New word' }).click()
  await other.keyboard.type('a')
  await expect(page.locator('[data-count=wins]')).toHaveText('Wins 2')
})

test('from a shadow root, typed letters never reach the host’s shortcuts', async ({ page, visit }) => {
  await visit({ words: ['banana'], allowSolve: true }, { scene: 'shadow' })
  await page.evaluate(() => {
    window.heard = []
    document.addEventListener('keydown', (event) => [window.heard.push(event.key), event.preventDefault()])
  })
  await play(page, 'n')
  await page.keyboard.press('PageDown')
  await page.getByLabel('The whole word').pressSequentially('ban ana')
  await expect(page.getByLabel('The whole word')).toHaveValue('ban ana')
  await expectWord(page, '__N_N_')
  expect(await page.evaluate(() => window.heard)).toEqual(['PageDown'])
})
