import { expect } from '@playwright/test'
import { boxes, expectWord, key, play, test } from './visitor.js'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const expectScore = (page, text) => expect(page.locator('.hangman-score')).toHaveText(text)
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })

/** Clicks a button, and the same place again a moment later. */
async function tapTwice(page, name, gap) {
  const { x, y } = middleOf(await button(page, name).boundingBox())
  await page.mouse.click(x, y)
  await page.waitForTimeout(gap)
  await page.mouse.click(x, y)
}

for (const [name, text] of Object.entries({ spaces: 'polar bear', Enter: 'p\no\nl\na\nr\nb\ne\na\nr\n' })) {
  test(`typing with ${name} plays only letters, wherever the focus is`, async ({ page, visit }) => {
    await visit({ words: ['polar bear'], allowReveal: true })
    await play(page, 'polarbe')
    await button(page, 'New word').click()
    await page.keyboard.type(text)
    await expectScore(page, 'Wins 2 Losses 0 Lives 6')

    for (const [index, control] of [button(page, 'Give up'), page.getByText('Reveal'), key(page, 'z')].entries()) {
      await button(page, 'New word').click()
      await control.focus()
      await page.keyboard.type(text)
      await expectScore(page, `Wins ${3 + index} Losses 0 Lives 6`)
    }
  })
}

for (const gap of [100, 450, 600]) {
  test(`a second tap after ${gap} ms costs nothing`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 320, height: 900 })
    await visit({ words: ['cat', 'dog'], rounds: 'all', confirmGiveUp: true, showSummary: true })
    const { x, y } = middleOf(await button(page, 'Give up').boundingBox())
    await tapTwice(page, 'Give up', gap)
    await expectScore(page, 'Wins 0 Losses 0 Lives 6')
    if (await button(page, 'Give up').isVisible()) await page.mouse.click(x, y)
    await tapTwice(page, 'Yes', gap)
    await expectScore(page, 'Wins 0 Losses 1 Lives 6')
    await tapTwice(page, 'New word', gap)
    await expect(button(page, 'Give up')).toBeVisible()
    await page.keyboard.type('catdog')
    await tapTwice(page, 'Replay the lost words', gap)
    await expectScore(page, 'Wins 1 Losses 1 Lives 6')
  })
}

test('a second tap on "Reveal" buys no second letter', async ({ page, visit }) => {
  await visit({ words: ['horse'], allowReveal: true })
  await tapTwice(page, 'Reveal a letter (−1 life)', 100)
  await expectScore(page, 'Wins 0 Losses 0 Lives 5')
})

test('a key that the next word brings under the finger is not played by the second tap', async ({ page, visit }) => {
  await visit({ words: ['a'] })
  await play(page, 'a')
  const place = middleOf(await button(page, 'New word').boundingBox())
  const { x, y } = middleOf(await key(page, 'z').boundingBox())
  // As a longer hint would, this moves the keys in the next round.
  const rule = `<style>[data-status=playing] { translate: ${place.x - x}px ${place.y - y}px }</style>`
  await page.locator('.hangman').evaluate((game, style) => game.insertAdjacentHTML('afterend', style), rule)
  await page.mouse.click(place.x, place.y)
  await page.mouse.click(place.x, place.y)
  await expectScore(page, 'Wins 1 Losses 0 Lives 6')

  await page.waitForTimeout(900)
  await page.mouse.click(place.x, place.y)
  await expectScore(page, 'Wins 1 Losses 0 Lives 5')
})

test('in a page that the browser translates, keys and slots stay, and every step works', async ({ page, visit }) => {
  const words = ['cat', { word: 'dog', hint: 'Barks', category: 'Pets', annotation: '-s' }, { word: 'owl', hint: '🦉' }]
  const lesson = { rounds: 'all', shuffle: false, timeLimitMs: 600_000, showSummary: true, confirmGiveUp: true }
  await visit({ words, ...lesson, allowSolve: true, showHint: 'on-request' })
  for (const part of ['.hangman-key', '.hangman-slot']) {
    expect(await page.locator(part).evaluateAll((all) => all.some((element) => element.translate))).toBe(false)
  }
  // Harsher than a browser, which would pass over what has translate="no".
  const translate = () =>
    page.locator('.hangman').evaluate((game) => {
      const walker = document.createTreeWalker(game, NodeFilter.SHOW_TEXT)
      const texts = []
      while (walker.nextNode()) texts.push(walker.currentNode)
      for (const text of texts.filter(({ parentElement }) => parentElement.localName !== 'font')) {
        const outer = document.createElement('font')
        outer.appendChild(document.createElement('font')).textContent = text.data
        text.replaceWith(outer)
      }
    })
  const steps = [...'CAT', 'New word', 'Show hint', 'Z', 'Give up', 'Yes', 'New word', 'Show hint', ...'OWL']
  for (const name of [...steps, 'Replay the lost words', ...'DOG']) {
    await translate()
    await button(page, name).locator('font font').click({ delay: 20 })
  }
  await expectScore(page, 'Wins 3 Losses 1 Lives 6')
  await button(page, 'Play again').click()
  await expectWord(page, '___')
})

for (const captureKeys of ['focus', 'page']) {
  test(`captureKeys="${captureKeys}": typing in a dialog, menu or popover guesses nothing`, async ({ page, visit }) => {
    await visit({ words: ['cat'], captureKeys }, { scene: 'overlays' })
    for (const name of ['Dialog', 'Menu', 'Popover', 'Portal', 'Outer dialog', 'Outer menu', 'Outer popover']) {
      await button(page, name).press('c')
    }
    await button(page, 'Plain child').press('a')
    await expectWord(page, '_A_')
  })
}

test('typing goes on after the host’s own key is natively disabled under the focus', async ({ page, visit }) => {
  await visit({ words: ['cart'] }, { scene: 'disablingKeys' })
  await key(page, 'c').click()
  await page.keyboard.type('a')
  await key(page, 'b').press('ArrowRight')
  await expect(key(page, 'd')).toBeFocused()
  await page.keyboard.type('dr')
  await expectWord(page, 'CAR_')
})

test.describe('by touch', () => {
  test.skip(({ browserName }) => browserName !== 'chromium', 'Only Chromium can be sent several fingers.')
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } })

  async function fingersOn(page, letters) {
    const cdp = await page.context().newCDPSession(page)
    const places = await Promise.all(letters.map(async (letter) => (await boxes(page, `[data-letter=${letter}]`))[0]))
    const send = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints })
    return { send, fingers: places.map((box, id) => ({ id, ...middleOf(box) })) }
  }

  test('two thumbs that overlap both count, once each', async ({ page, visit }) => {
    await visit({ words: ['cat'] })
    const { send, fingers } = await fingersOn(page, ['a', 'z'])
    await send('touchStart', fingers[0])
    await send('touchStart', ...fingers)
    await send('touchEnd', fingers[0])
    await send('touchEnd', fingers[1])
    await expectWord(page, '_A_')
    await expectScore(page, 'Wins 0 Losses 0 Lives 5')
  })

  test('a scroll that starts on a key plays nothing, and a tap after it does', async ({ page, visit }) => {
    await visit({ words: ['cat'] }, { body: { paddingBottom: '900px' } })
    const { send, fingers } = await fingersOn(page, ['z'])
    await send('touchStart', fingers[0])
    for (const up of [20, 60, 100, 100]) await send('touchMove', { ...fingers[0], y: fingers[0].y - up })
    await page.waitForTimeout(200)
    await send('touchEnd')
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0)
    await key(page, 'a').tap()
    await expectWord(page, '_A_')
    await expectScore(page, 'Wins 0 Losses 0 Lives 6')
  })
})
