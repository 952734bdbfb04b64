import { expect } from '@playwright/test'
import axe from 'axe-core'
import { key, play, settle, test } from './visitor.js'

const pages = {
  light: { color: '#1f2328', backgroundColor: '#ffffff' },
  dark: { color: '#e8eaed', backgroundColor: '#16181d' },
}
const props = { words: [{ word: 'cat', hint: 'Purrs', category: 'Pets' }], allowSolve: true, allowReveal: true }

async function expectNoViolation(page) {
  await settle(page)
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const { violations } = await page.evaluate((tags) => window.axe.run({ runOnly: tags }), runOnly)
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}

/** A colour of an element as it is painted over its backgrounds, and its contrast with them. Axe skips lone letters. */
const paint = (locator, property = 'color') =>
  locator.first().evaluate((element, name) => {
    const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true })
    const cover = (colour) => {
      canvas.fillStyle = colour
      canvas.fillRect(0, 0, 1, 1)
      return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3)
    }
    const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4)
    const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    const layers = []
    const around = (at) => at.parentElement ?? at.parentNode.host
    for (let at = name === 'color' ? element : around(element); at; at = around(at)) layers.unshift(at)
    const behind = layers.map((layer) => cover(getComputedStyle(layer).backgroundColor)).at(-1)
    const rgb = cover(getComputedStyle(element)[name])
    return { rgb, contrast: Math.max(light(rgb) / light(behind), light(behind) / light(rgb)) }
  }, property)

async function expectContrast(page, selector, least, property) {
  expect((await paint(page.locator(selector), property)).contrast, selector).toBeGreaterThanOrEqual(least)
}

const shapeOf = (locator) =>
  locator.first().evaluate((element) => {
    const { borderRadius, borderBottomStyle, textDecorationLine, fontStyle } = getComputedStyle(element)
    return [borderRadius, borderBottomStyle, textDecorationLine, fontStyle].join()
  })

async function expectDistinctShapes(page) {
  const keys = await Promise.all(['a', 'z', 'b'].map((letter) => shapeOf(key(page, letter))))
  const slots = await Promise.all(['found', 'missed'].map((state) => shapeOf(page.locator(`[data-state=${state}]`))))
  expect([new Set(keys).size, new Set(slots).size]).toEqual([3, 2])
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`on a ${colorScheme} system`, () => {
    if (colorScheme === 'dark') test.use({ system: { colorScheme } })

    for (const [name, body] of Object.entries(pages)) {
      test(`a ${name} page meets WCAG 2.2 AA`, async ({ page, visit }) => {
        await page.setViewportSize({ width: colorScheme === name ? 320 : 640, height: 800 })
        await visit(props, { body })
        expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(
          colorScheme === 'dark',
        )
        await page.evaluate(axe.source)

        await play(page, 'az')
        await page.keyboard.press('Tab')
        await expectNoViolation(page)
        for (const state of ['unused', 'hit', 'miss', 'found']) await expectContrast(page, `[data-state=${state}]`, 4.5)
        for (const part of ['.hangman-frame', '[data-part=head]']) await expectContrast(page, part, 3, 'stroke')
        await expectContrast(page, '.hangman-key:focus-visible', 3, 'outlineColor')
        await expectContrast(page, 'input', 3, 'borderTopColor')

        await page.getByRole('button', { name: 'Give up' }).click()
        await expectNoViolation(page)
        await expectContrast(page, '[data-state=missed]', 4.5)
        await expectDistinctShapes(page)
        const [red, notGreen] = (await paint(page.locator('.hangman-mark'))).rgb
        expect(red - notGreen).toBeGreaterThan(80)

        await page.getByRole('button', { name: 'New word' }).click()
        await page.keyboard.type('cat')
        await expectNoViolation(page)
        const [notRed, green] = (await paint(page.locator('.hangman-mark'))).rgb
        expect(green - notRed).toBeGreaterThan(60)
      })
    }
  })
}

test('the playful theme meets WCAG 2.2 AA on a dark page', async ({ page, visit }) => {
  const lesson = { rounds: 'all', timeLimitMs: 600_000, showSummary: true, className: 'hangman-playful' }
  await visit({ ...props, ...lesson }, { body: pages.dark })
  await page.evaluate(axe.source)
  await play(page, 'az')
  await expectNoViolation(page)
  for (const letter of 'abcdefz') await expectContrast(page, `[data-letter=${letter}]`, 4.5)
  await page.getByRole('button', { name: 'Give up' }).click()
  await expectNoViolation(page)
  await expectDistinctShapes(page)
})

test.describe('in forced colours', () => {
  test.use({ system: { forcedColors: 'active', colorScheme: 'dark' } })

  test('the drawing shows, and the states differ by shape', async ({ page, visit }) => {
    await visit(props, { body: pages.light })
    expect(await page.evaluate(() => matchMedia('(forced-colors: active)').matches)).toBe(true)
    await play(page, 'auvwxyz')
    await expectDistinctShapes(page)
    for (const part of ['.hangman-frame', '[data-part=head]']) await expectContrast(page, part, 3, 'stroke')
    for (const state of ['hit', 'miss', 'missed']) await expectContrast(page, `[data-state=${state}]`, 4.5)
  })
})

for (const reducedMotion of ['no-preference', 'reduce']) {
  test.describe(`with the motion setting "${reducedMotion}"`, () => {
    test.use({ system: { reducedMotion } })

    test('strokes, letters and a win move only if motion is welcome', async ({ page, visit }) => {
      await visit(props)
      await page.evaluate(() => {
        const { value: animate } = Object.getOwnPropertyDescriptor(Element.prototype, 'animate')
        window.scripted = []
        Element.prototype.animate = function (...args) {
          const animation = animate.apply(this, args)
          window.scripted.push(animation.id)
          return animation
        }
      })
      await play(page, 'zcat')
      const styled = await page.locator('.hangman *').evaluateAll((elements) => {
        const styles = elements.flatMap((element) => [getComputedStyle(element), getComputedStyle(element, '::after')])
        return styles.map(({ animationName }) => animationName).filter((name) => name !== 'none')
      })
      const all = ['appear', 'drop', 'drop', 'drop', 'hop', 'drop', 'confetti'].map((name) => `hangman-${name}`)
      expect([...(await page.evaluate(() => window.scripted)), ...styled]).toEqual(
        reducedMotion === 'reduce' ? [] : all,
      )
    })
  })
}
