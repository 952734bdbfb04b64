import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'
import { bundle, bundleElement, licences } from '../../../scripts/element/bundle.js'

const PLAYER = 'virtual:player'
// By convention, other plugins leave an id that starts with a null byte alone.
const RESOLVED_PLAYER = `\0${PLAYER}`
const PLAYER_ENTRY = fileURLToPath(new URL('../src/pages/maker/downloads/player/main.ts', import.meta.url))
const ELEMENT_FILE = 'hangman-element.js'

/** Provides `virtual:player`, the script of the maker's downloads as text, and serves the element's beside the site. */
export const bundles = (): Plugin => ({
  name: 'hangman:bundles',
  resolveId: (id) => (id === PLAYER ? RESOLVED_PLAYER : undefined),
  async load(id) {
    if (id !== RESOLVED_PLAYER) return undefined
    const code = await bundle(PLAYER_ENTRY)
    return `export const script = ${JSON.stringify(code)}\nexport const licences = ${JSON.stringify(licences())}`
  },
  configureServer(server) {
    server.middlewares.use(`/${ELEMENT_FILE}`, (_request, response, next) => {
      bundleElement().then((code) => response.setHeader('Content-Type', 'text/javascript').end(code), next)
    })
  },
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: ELEMENT_FILE, source: await bundleElement() })
  },
})
