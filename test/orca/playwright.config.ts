import { defineConfig } from '@playwright/test'

// Playwright is only the runner here: the keys go through the X server, so that Orca hears them.
export default defineConfig({
  outputDir: '../../test-results/orca',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 40_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
})
