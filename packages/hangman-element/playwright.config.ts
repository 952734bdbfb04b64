import { defineConfig } from '@playwright/test'
import { findChromium, findFirefox } from '../../scripts/browsers.js'

const port = 4341
const firefox = findFirefox()
const chromium = { browserName: 'chromium', launchOptions: findChromium() } as const

/** What only React can do: a server render, children and components. e2e/page.spec.ts has the element's own styles. */
const REACT_ONLY = /server markup|dialog, menu or popover|host’s own key|the stylesheet names|in a shadow root/

export default defineConfig({
  outputDir: 'test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  use: { baseURL: `http://127.0.0.1:${port}` },
  webServer: { command: `node --import tsx e2e/host/serve.ts ${port}`, port, timeout: 180_000 },
  projects: [
    { name: 'chromium', testDir: 'e2e', use: chromium },
    // The element is held to the very tests of <Hangman>, on a host page that answers the same addresses.
    { name: 'as-hangman', testDir: '../hangman-react/e2e', grepInvert: REACT_ONLY, use: chromium },
    ...(firefox
      ? [
          {
            name: 'firefox',
            testDir: 'e2e',
            testMatch: 'page.spec.ts',
            use: { browserName: 'firefox', channel: firefox.channel, launchOptions: firefox },
          } as const,
        ]
      : []),
  ],
})
