import { test as base, expect, type FrameLocator } from '@playwright/test'
import { serveSite } from './site.js'

/** Playwright's `test`, which fails on an uncaught error or a missing file. `open` shows an address of the manual. */
export const test = base.extend<{ open: (path: string) => Promise<FrameLocator> }, { site: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: [({}, provide) => serveSite(provide), { scope: 'worker' }],
  page: async ({ page }, provide) => {
    const problems: string[] = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('response', (response) => response.status() >= 400 && problems.push(response.url()))
    await provide(page)
    expect(problems).toEqual([])
  },
  open: ({ page, site }, provide) =>
    provide(async (path) => {
      await page.goto(`${site}storybook/?path=${path}`)
      return page.frameLocator('#storybook-preview-iframe')
    }),
})

export { expect }
