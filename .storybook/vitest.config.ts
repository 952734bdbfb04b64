import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { mergeConfig } from 'vitest/config'
import { findChromium } from '../scripts/browsers.js'
import viteConfig from './vite.config.js'

export default mergeConfig(viteConfig, {
  plugins: [storybookTest({ configDir: '.storybook' })],
  test: {
    name: 'stories',
    testTimeout: 60_000,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: findChromium() }),
      instances: [{ browser: 'chromium' }],
    },
  },
})
