import { existsSync } from 'node:fs'
import { machine } from 'node:os'
import { delimiter, join } from 'node:path'
import { chromium, type LaunchOptions } from 'playwright'

function firstFound(setting: string | undefined, commands: string[], paths: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)))
  return (setting ? [setting] : [...onPath, ...paths]).find((path) => existsSync(path))
}

/** Playwright's launch options for the Chromium or Chrome on this machine. */
export function findChromium(): LaunchOptions {
  const executablePath = firstFound(
    process.env.CHROMIUM_PATH,
    // The shell is Chromium without its windows and menus, and opens a test's page with far less work.
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    [
      chromium.executablePath(),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  )
  if (executablePath) return { executablePath }
  throw new Error(
    'No Chromium found. Install one ("apt-get install chromium" or "npx playwright install chromium"), ' +
      'or set CHROMIUM_PATH to the path of Chromium or Chrome.',
  )
}

/** Playwright's launch options for a stock Firefox, if this machine has one. */
export function findFirefox(): LaunchOptions | undefined {
  const executablePath = firstFound(
    process.env.FIREFOX_PATH,
    ['firefox-esr', 'firefox'],
    ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  )
  return executablePath ? { executablePath, channel: 'moz-firefox' } : undefined
}

/** The programs that drive WebKitGTK, which Playwright cannot. */
export interface WebKit {
  driver: string
  browser: string
  /** Gives the browser, which has no headless mode, a screen. */
  xvfbRun: string
}

/** WebKitGTK where Debian and Ubuntu put it, if this machine has it. */
export function findWebKit(): WebKit | undefined {
  const driver = firstFound(undefined, ['WebKitWebDriver'], [])
  const xvfbRun = firstFound(undefined, ['xauth'], []) && firstFound(undefined, ['xvfb-run'], [])
  const places = ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].map(
    (library) => `/usr/lib/${machine()}-linux-gnu/${library}/MiniBrowser`,
  )
  const browser = firstFound(process.env.WEBKIT_PATH, [], places)
  return driver && browser && xvfbRun ? { driver, browser, xvfbRun } : undefined
}

/** What the screen reader's tests start, if this machine has all that they need. The headless shell cannot be read. */
export function findOrca(): { browser: string; xvfbRun: string } | undefined {
  const find = (command: string) => firstFound(undefined, [command], [])
  const [browser, xvfbRun] = [find('chromium'), find('xvfb-run')]
  const others = ['orca', 'speech-dispatcher', 'dbus-run-session', 'openbox', 'xdotool', 'xauth', 'script', 'fuser']
  return browser && xvfbRun && others.every(find) ? { browser, xvfbRun } : undefined
}
