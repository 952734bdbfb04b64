// Runs the stories and the end-to-end tests, after saying which browsers this machine has.
import { spawnSync } from 'node:child_process'
import { findChromium, findFirefox } from './browsers.js'

function stop(message: string): never {
  console.error(message)
  process.exit(1)
}

try {
  findChromium()
} catch (error) {
  stop(error instanceof Error ? error.message : String(error))
}

if (!findFirefox()) {
  const message = 'No Firefox found. Install one ("apt-get install firefox-esr"), or set FIREFOX_PATH.'
  if (process.env.CI) stop(message)
  console.warn(`${message} Only Chromium is tested.`)
}

for (const command of [
  'vitest run --config .storybook/vitest.config.ts',
  'playwright test --config packages/hangman-react',
  'playwright test --config apps/demo',
]) {
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) stop(`"${command}" failed.`)
}
