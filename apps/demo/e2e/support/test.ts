import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import axe from 'axe-core'

export { expect }

/** Playwright's `test`, which also fails on a request to another host and on an uncaught error. */
export const test = base.extend<{ watch: void; scratch: string }>({
  // A folder outside the checkout, where no other tool takes its files for source.
  // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  scratch: async ({}, run) => {
    const folder = mkdtempSync(join(tmpdir(), 'hangman-'))
    await run(folder)
    rmSync(folder, { recursive: true, force: true })
  },
  watch: [
    async ({ context }, run) => {
      const faults: string[] = []
      context.on('request', (request) => {
        const { protocol, hostname, href } = new URL(request.url())
        if (protocol.startsWith('http') && hostname !== 'localhost') faults.push(`request to ${href}`)
      })
      context.on('weberror', (error) => faults.push(`uncaught ${error.error().stack}`))
      await run()
      expect(faults).toEqual([])
    },
    { auto: true },
  ],
})

/** Checks the page as it stands against WCAG 2.2 AA, that it shows no placeholder, and that it does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source)
  const faults = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] })
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  })
  expect(faults).toEqual([])
  expect(await page.locator('body').textContent()).not.toMatch(/\{\{\w+\}\}/)
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0)
}
