import { text } from 'node:stream/consumers'
import * as lesson from './src/lesson/server.ts'
import * as word from './src/word-service/server.ts'

const ROUTES = { '/api/lesson': lesson, '/api/word': word }

function configurePreviewServer({ middlewares }) {
  for (const [route, handlers] of Object.entries(ROUTES)) {
    middlewares.use(route, async (request, response) => {
      const { method, originalUrl } = request
      const body = (await text(request)) || undefined
      const reply = await handlers[method](new Request(`http://localhost${originalUrl}`, { method, body }))
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text())
    })
  }
}

export default { plugins: [{ name: 'example-servers', configurePreviewServer }] }
