import { defineConfig } from '@playwright/test'
import { findChromium } from '../../scripts/browsers.js'
import { DIST, PORT, SITE } from './e2e/support/site.js'

const build = process.env.DEMO_SKIP_BUILD ? '' : `npx vite build --logLevel warn --emptyOutDir --outDir "${DIST}" && `

export default defineConfig({
  testDir: 'e2e',
  tsconfig: 'e2e/tsconfig.json',
  outputDir: `test-results/${PORT}`,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: SITE,
    launchOptions: findChromium(),
    locale: 'en-GB',
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    // Only the offline tests need the whole site downloaded.
    serviceWorkers: 'block',
  },
  webServer: { command: `${build}node --import tsx e2e/support/serve.ts`, url: SITE, timeout: 240_000 },
})
