/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { startDriver } from './driver.js'
import { serveBuilt } from './site.js'
import { Tab } from './tab.js'

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const ONCE = { scope: 'worker', timeout: 240_000 } as const

/** Playwright's `test`, with a `tab` in WebKit and the addresses of the `demo` and of a `host` of the widget. */
export const test = base.extend<
  { tab: Tab },
  { driver: Awaited<ReturnType<typeof startDriver>>; demo: string; host: string }
>({
  demo: [({}, provide) => serveBuilt(folder('../../../apps/demo'), provide), ONCE],
  host: [({}, provide) => serveBuilt(folder('../host'), provide), ONCE],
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
