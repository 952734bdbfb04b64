import { test as base, expect } from '@playwright/test'

/** `visit` opens the host page. Any error or warning of the page fails the test. `system` sets media features. */
export const test = base.extend({
  system: [undefined, { option: true }],
  page: async ({ page, system, browserName, playwright, launchOptions, baseURL }, run) => {
    if (!system) return run(page)
    if (browserName !== 'firefox') return page.emulateMedia(system).then(() => run(page))
    // A stock Firefox emulates no media feature, so it is started with the real settings.
    const firefoxUserPrefs = {
      'ui.systemUsesDarkTheme': Number(system.colorScheme === 'dark'),
      'layout.css.prefers-color-scheme.content-override': Number(system.colorScheme !== 'dark'),
      'ui.prefersReducedMotion': Number(system.reducedMotion === 'reduce'),
      'browser.display.document_color_use': system.forcedColors ? 2 : 1,
    }
    const browser = await playwright.firefox.launch({ ...launchOptions, firefoxUserPrefs })
    await run(await browser.newPage({ baseURL }))
    return browser.close()
  },
  visit: async ({ page }, run) => {
    const complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => /error|warn/.test(message.type()) && complaints.push(message.text()))
    await run(async (props, { scene = 'plain', body = {} } = {}) => {
      const query = { scene, props: JSON.stringify(props), body: JSON.stringify(body) }
      await page.goto(`/?${new URLSearchParams(query)}`)
      await expect(page.locator('.hangman').last()).toBeVisible()
    })
    expect(complaints).toEqual([])
  },
})

export const key = (scope, letter) => scope.locator(`[data-letter="${letter}"]`)

/** Expects this word on screen, with `_` for a blank. */
export const expectWord = (scope, text) =>
  expect(scope.locator('.hangman-slot')).toHaveText([...text].map((char) => (char === '_' ? '' : char)))

/** Clicks the drawing, which focuses the game, and types. */
export async function play(page, letters) {
  await page.locator('.hangman-gallows').last().click()
  await page.keyboard.type(letters)
}

/** Ends every animation, so that colours and places are final. */
export const settle = (page) =>
  page.locator('.hangman').evaluate((game) => game.getAnimations({ subtree: true }).forEach((each) => each.finish()))

/** The place and size of each match. */
export const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()))
