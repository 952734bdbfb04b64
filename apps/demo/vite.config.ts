import { readFileSync } from 'node:fs'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { BUILD_TARGET } from '../../scripts/compatibility/oldest.js'
import { fromSource } from '../../scripts/from-source.js'
import { bundles } from './bundles/plugin.js'
import { dataFiles } from './data/plugin.js'
import { oldBrowserNotice } from './old-browser/plugin.js'
import { liveRooms } from './rooms/plugin.js'
import { wordService } from './service/plugin.js'

const offline = VitePWA({
  // src/browser/offline.ts registers the worker, and decides when a new version takes over.
  injectRegister: false,
  manifest: {
    name: 'Hangman',
    short_name: 'Hangman',
    description: 'Hangman in 40 languages: a daily word, two players, and games from your own word list.',
    theme_color: '#fffcf4',
    background_color: '#fbf2de',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['index.html', 'icon.svg', 'assets/**'],
    clientsClaim: true,
    // Every page is index.html, so no other address needs an answer: api/ and storybook/ go to the network.
    navigateFallback: null,
    // Learning platforms add their own parameters to a link.
    ignoreURLParametersMatching: [/./],
  },
})

// The word packs and the daily lists hold Unicode's data, whose licence has to go with them.
const wordNotice: Plugin = {
  name: 'hangman:word-notice',
  generateBundle() {
    const source = readFileSync(new URL('../../packages/hangman-core/NOTICE.md', import.meta.url))
    this.emitFile({ type: 'asset', fileName: 'NOTICE.md', source })
  },
}

// Vite lists the licences of the page's libraries, but not of those that only a worker loads.
const workerLicences: Plugin = {
  name: 'hangman:worker-licences',
  generateBundle() {
    const texts = ['@zip.js/zip.js', 'jschardet', 'numfmt'].map((name) => {
      const licence = new URL(`../../packages/hangman-files/node_modules/${name}/LICENSE`, import.meta.url)
      return `## ${name}\n\n${readFileSync(licence, 'utf8')}`
    })
    this.emitFile({ type: 'asset', fileName: 'LICENSES-files.md', source: texts.join('\n') })
  },
}

// The service worker is built after Vite has listed the licences. All of Workbox's packages have the same one.
// Vite's list also leaves out a NOTICE file, which Dexie's licence asks for.
const otherLicences: Plugin = {
  name: 'hangman:other-licences',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const list = bundle['LICENSES.md']
      if (list?.type !== 'asset') throw new Error('The build has no LICENSES.md to add Workbox to.')
      const licence = readFileSync(new URL('node_modules/workbox-window/LICENSE', import.meta.url), 'utf8')
      const notice = readFileSync(new URL('node_modules/dexie/NOTICE', import.meta.url), 'utf8')
      list.source = `${String(list.source)}\n## Workbox, in the service worker (MIT)\n\n${licence}\n## Dexie's notice\n\n${notice}`
    },
  },
}

// Vite serves no folder of public/ by its index, and would answer the manual's address with a demo that cannot load.
const manualAddress: Plugin = {
  name: 'hangman:manual-address',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (!/^\/storybook\/?(\?|$)/.test(request.url ?? '')) return next()
      response.writeHead(302, { location: '/storybook/index.html' }).end()
    })
  },
}

export default defineConfig({
  ...fromSource,
  // Relative addresses let one build run from any folder of any host.
  base: './',
  plugins: [
    react(),
    wordService(),
    liveRooms,
    dataFiles(),
    bundles(),
    wordNotice,
    workerLicences,
    otherLicences,
    manualAddress,
    oldBrowserNotice,
    offline,
  ],
  build: { target: BUILD_TARGET, license: { fileName: 'LICENSES.md' } },
  worker: {
    // Only a module can load its parsers as it needs them.
    format: 'es',
    // The encoding detector is a megabyte that few teachers need. Outside assets/, it is not stored for offline use.
    rolldownOptions: {
      output: {
        chunkFileNames: ({ name }) => `${name === 'detect-encoding' ? 'on-demand' : 'assets'}/[name]-[hash].js`,
      },
    },
  },
  // A dependency that is found late, behind a lazy page or in a worker, would reload the page in mid-round.
  optimizeDeps: { entries: ['index.html', 'src/**/*.{ts,tsx}', '!**/*.test.*', '!**/player/**'] },
})
