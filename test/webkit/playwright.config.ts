import { defineConfig } from '@playwright/test'

// Playwright is only the runner here: the browser is driven over WebDriver.
export default defineConfig({
  outputDir: '../../test-results/webkit',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
})
