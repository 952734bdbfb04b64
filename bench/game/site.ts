import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium, type Page } from 'playwright'
import { build, preview, type InlineConfig } from 'vite'
import { findChromium } from '../../scripts/browsers.js'
import { fromSource } from '../../scripts/from-source.js'

type PageFile = 'index.html' | 'tutorial.html'

/** The benchmark's pages, built for production, and a Chromium to open them in. */
export interface Site {
  browserVersion: string
  /** Runs a measurement in a page of its own, where no script has run before. */
  visit<Result>(measure: (page: Page) => Promise<Result>, file?: PageFile): Promise<Result>
  close(): Promise<void>
}

/** Builds and serves the pages. */
export async function openSite(): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), 'hangman-bench-'))
  const root = fileURLToPath(new URL('page', import.meta.url))
  const config: InlineConfig = {
    ...fromSource,
    root,
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input: [join(root, 'index.html'), join(root, 'tutorial.html')] } },
    preview: { port: 0 },
  }
  await build(config)
  const browser = await chromium.launch(findChromium())
  const server = await preview(config)

  return {
    browserVersion: browser.version(),
    async visit(measure, file = 'index.html') {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
      await page.goto(server.resolvedUrls!.local[0]! + file)
      return measure(page).finally(() => page.close())
    },
    async close() {
      await browser.close()
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}
