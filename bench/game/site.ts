import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium, type Page } from 'playwright'
import { build, preview, type InlineConfig } from 'vite'
import { findChromium } from '../../scripts/browsers.js'
import { fromSource } from '../../scripts/from-source.js'

/** The benchmark's page, built for production, and a Chromium to open it in. */
export interface Site {
  browserVersion: string
  /** Runs a measurement in a page of its own, where no script has run before. */
  visit<Result>(measure: (page: Page) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

/** Builds and serves the page. */
export async function openSite(): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), 'hangman-bench-'))
  const config: InlineConfig = {
    ...fromSource,
    root: fileURLToPath(new URL('page', import.meta.url)),
    logLevel: 'error',
    build: { outDir },
    preview: { port: 0 },
  }
  await build(config)
  const browser = await chromium.launch(findChromium())
  const server = await preview(config)

  return {
    browserVersion: browser.version(),
    async visit(measure) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
      await page.goto(server.resolvedUrls!.local[0]!)
      return measure(page).finally(() => page.close())
    },
    async close() {
      await browser.close()
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}
