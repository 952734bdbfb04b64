import { readFileSync } from 'node:fs'
import type { Plugin, PreviewServer, ViteDevServer } from 'vite'
import { dictionaryModule } from './dictionary-module.js'
import { wordRoute } from './route.js'

const NOTICE = 'SCOWL-NOTICE.txt'

// Added at once, so that it runs ahead of Vite's own middleware, which would answer with index.html.
function serve({ middlewares, config }: ViteDevServer | PreviewServer): void {
  middlewares.use(wordRoute(['/api/word', `${config.base}api/word`]))
}

/**
 * A Vite plugin that serves `GET /api/word` from the dev and preview servers, provides `virtual:dictionary` to the
 * page and its workers, and puts the dictionary's licence notice in the built site.
 */
export function wordService(): Plugin {
  return {
    ...dictionaryModule(),
    name: 'hangman:word-service',
    // A worker is bundled by a build of its own, which has none of the page's plugins.
    config: () => ({ worker: { plugins: () => [dictionaryModule()] } }),
    configureServer: serve,
    configurePreviewServer: serve,
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: NOTICE, source: readFileSync(new URL(NOTICE, import.meta.url)) })
    },
  }
}
