/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
import { expect } from '@playwright/test'
import { ONCE, testWithSites } from '../../support/site.js'
import { startDriver } from './driver.js'
import { Tab } from './tab.js'

/** Playwright's `test`, with the sites and a `tab` in WebKit. */
export const test = testWithSites.extend<{ tab: Tab }, { driver: Awaited<ReturnType<typeof startDriver>> }>({
  driver: [
    async ({}, provide) => {
      const driver = await startDriver()
      await provide(driver)
      driver.stop()
    },
    ONCE,
  ],
  tab: async ({ driver }, provide) => {
    const tab = new Tab(await driver.openSession())
    await tab.resize(1280, 900)
    await provide(tab)
    const faults = await tab.evaluate(() => sessionStorage.faults ?? '').finally(tab.close)
    expect(faults, 'uncaught errors').toBe('')
  },
})
