import { defineConfig } from '@playwright/test'
import { findChromium } from '../../scripts/browsers.js'

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/build-site.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    launchOptions: findChromium(),
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    actionTimeout: 60_000,
  },
})
