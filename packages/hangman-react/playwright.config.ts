import { defineConfig } from '@playwright/test'
import { findChromium, findFirefox } from '../../scripts/browsers.js'

const port = 4317
const firefox = findFirefox()

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  use: { baseURL: `http://127.0.0.1:${port}` },
  webServer: {
    command: `vite build e2e/host && vite preview e2e/host --host 127.0.0.1 --port ${port} --strictPort`,
    port,
    timeout: 180_000,
  },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: findChromium() } },
    ...(firefox
      ? [
          {
            name: 'firefox',
            use: { browserName: 'firefox', channel: firefox.channel, launchOptions: firefox },
          } as const,
        ]
      : []),
  ],
})
