/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { test as base } from '@playwright/test'
import { build, preview } from 'vite'
import { fromSource } from '../../scripts/from-source.js'

// WebDriver reports no uncaught error, so the page keeps them, across reloads.
const RECORD_FAULTS = `
  const record = (fault) => (sessionStorage.faults = (sessionStorage.faults ?? '') + fault + '\\n')
  addEventListener('error', (event) => record(event.message))
  addEventListener('unhandledrejection', (event) => record(event.reason))`

/** Builds a Vite project for production, and serves it while `provide` runs. */
async function serveBuilt(root: string, provide: (address: string) => Promise<void>) {
  const outDir = mkdtempSync(join(tmpdir(), 'hangman-site-'))
  const recorder = {
    name: 'record-faults',
    transformIndexHtml: () => [{ tag: 'script', children: `{${RECORD_FAULTS}}` }],
  }
  const config = { root, logLevel: 'error', build: { outDir } } as const
  await build({ ...config, ...fromSource, plugins: [recorder] })
  const server = await preview({ ...config, configFile: false, preview: { host: '127.0.0.1', port: 0 } })
  await provide(server.resolvedUrls.local[0])
  await server.close()
  rmSync(outDir, { recursive: true })
}

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url))

/** The options of a fixture that is slow to set up. */
export const ONCE = { scope: 'worker', timeout: 240_000 } as const

/** Playwright's `test`, with the addresses of the `demo` and of a `host` of the widget. */
export const testWithSites = base.extend<object, { demo: string; host: string }>({
  demo: [({}, provide) => serveBuilt(folder('../../apps/demo'), provide), ONCE],
  host: [({}, provide) => serveBuilt(folder('host'), provide), ONCE],
})
