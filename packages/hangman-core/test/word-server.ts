import { once } from 'node:events'
import { createServer } from 'node:http'
import { fromService } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { onTestFinished } from 'vitest'

/** Starts a local HTTP server that lasts until the end of the test. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  await once(server, 'listening')
  return { server, url: `http://127.0.0.1:${server.address().port}/word` }
}

/** A handler that gives one reply to every request. */
export const replying =
  (body, type = 'text/plain', status = 200) =>
  (_request, response) =>
    response.writeHead(status, { 'Content-Type': type }).end(body)

/** Asks a service for the first word of an English game. */
export const ask = (url, options = {}, request = {}) =>
  fromService(url, options)({ index: 0, alphabet: english, ...request })
