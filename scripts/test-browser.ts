// Runs the end-to-end tests, after saying which browsers this machine has.
import { spawnSync } from 'node:child_process'
import { findChromium, findFirefox, findOrca, findWebKit } from './browsers.js'

function stop(message: string): never {
  console.error(message)
  process.exit(1)
}

try {
  findChromium()
} catch (error) {
  stop(error instanceof Error ? error.message : String(error))
}

function goWithout(message: string) {
  if (process.env.CI) stop(message)
  console.warn(`${message} Its tests are left out.`)
}

const webKit = findWebKit()
const orca = findOrca()
if (!findFirefox()) goWithout('No Firefox found. Install one ("apt-get install firefox-esr"), or set FIREFOX_PATH.')
if (!webKit) goWithout('No WebKit found. On Debian, run "apt-get install webkit2gtk-driver xvfb xauth".')
if (!orca) goWithout('No Orca found. docs/testing.md lists the packages to install.')

for (const command of [
  'playwright test --config packages/hangman-react',
  'playwright test --config packages/hangman-element',
  'playwright test --config apps/demo',
  'playwright test --config apps/manual',
  ...(webKit ? ['playwright test --config test/webkit'] : []),
  ...(orca ? ['playwright test --config test/orca'] : []),
]) {
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) stop(`"${command}" failed.`)
}
