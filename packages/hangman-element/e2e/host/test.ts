import { test as base, expect } from '@playwright/test'

export const SCRIPT = '<script src="/hangman-element.js"></script>'

/** `open` shows a page of this markup. An uncaught error or an error in the console fails the test. */
export const test = base.extend({
  open: async ({ page }, run) => {
    const complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
    await run((html, more) => page.goto(`/page?${new URLSearchParams({ html, ...more })}`))
    expect(complaints).toEqual([])
  },
})

/** Runs a function in the page, on its first game. */
export const onGame = (page, run, value) => page.locator('hangman-game').first().evaluate(run, value)
