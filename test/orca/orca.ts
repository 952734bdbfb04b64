import { spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { expect } from '@playwright/test'
import { findOrca } from '../../scripts/browsers.js'

/** Orca has finished once it has said nothing for this long. */
const SILENCE_MS = 1000

/** Opens an address in Chromium on a virtual screen, with Orca reading it. */
export function openWithOrca(address: string) {
  const orca = findOrca()
  if (!orca) throw new Error('No Orca found. docs/testing.md lists the packages to install.')
  const home = mkdtempSync(join(tmpdir(), 'hangman-orca-'))
  const script = fileURLToPath(new URL('desktop.sh', import.meta.url))
  const desktop = spawn(orca.xvfbRun, ['--auto-servernum', 'dbus-run-session', 'bash', script, orca.browser, address], {
    env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })

  function phrases(): string[] {
    const log = join(home, 'orca.log')
    const lines = existsSync(log)
      ? [...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' *(?:voice=\w+)?\{/g)]
      : []
    return lines.map(([, phrase]) => phrase.trim()).filter(Boolean)
  }

  let heard = 0
  /** Waits for Orca to say something that matches, and to finish. It returns all that was said since the last call. */
  async function hear(expected: RegExp): Promise<string> {
    const said = () => phrases().slice(heard).join(' | ')
    await expect.poll(said).toMatch(expected)
    let text
    while (text !== said()) {
      text = said()
      await sleep(SILENCE_MS)
    }
    heard = phrases().length
    console.log(`  Orca: ${text}`)
    return text
  }

  return {
    hear,
    /** Presses a key, by xdotool's name for it, and hears the answer. */
    press(key: string, expected: RegExp): Promise<string> {
      desktop.stdin.write(`${key}\n`)
      return hear(expected)
    },
    async close() {
      process.kill(-desktop.pid!)
      // Orca and the speech server leave the process group. Each of them has a file open in this folder.
      spawnSync('fuser', ['--kill', '--silent', join(home, 'orca.log'), join(home, 'speech-dispatcher/speechd.sock')])
      await sleep(SILENCE_MS)
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}
