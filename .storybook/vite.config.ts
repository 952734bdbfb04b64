import { fileURLToPath } from 'node:url'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { fromSource } from '../scripts/from-source.js'

/** Runs the servers of the examples beside Storybook, so that their stories talk to the real thing. */
function exampleServers(): Plugin {
  const routes = { '/api/word': 'word-service', '/api/game': 'secret-on-server' }
  return {
    name: 'example-servers',
    configureServer(server) {
      for (const [route, example] of Object.entries(routes)) {
        const file = fileURLToPath(new URL(`../examples/${example}/server.ts`, import.meta.url))
        server.middlewares.use(route, (request, response, next) => {
          server.ssrLoadModule(file).then(({ handle }) => handle(request, response), next)
        })
      }
    },
  }
}

export default defineConfig({
  ...fromSource,
  plugins: [react(), exampleServers()],
  build: { chunkSizeWarningLimit: 2000 },
})
