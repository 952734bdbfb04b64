import { defineConfig } from '@playwright/test'
import { findChromium } from '../../scripts/browsers.js'

export default defineConfig({
  testIgnore: 'apps/**',
  globalSetup: './support/pack.ts',
  outputDir: '../../test-results/install',
  fullyParallel: true,
  // An install mostly waits for the registry.
  workers: 3,
  timeout: 900_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions: findChromium(), actionTimeout: 30_000 },
})
