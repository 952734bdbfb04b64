type Handler = (request: Request) => Response | Promise<Response>

const SERVERS: Record<string, () => Promise<Handler>> = {
  '/api/word': async () => (await import('../../../../examples/word-service/server.js')).GET,
  '/api/game': async () => (await import('../../../../examples/secret-on-server/server.js')).POST,
  '/api/results': async () => (await import('../../../../examples/lesson/server.js')).POST,
}

/** Answers the examples' requests with their own servers' code, since a published manual has no server behind it. */
export function runExampleServers(): void {
  const overNetwork = fetch
  globalThis.fetch = async (input, init) => {
    const { pathname } = new URL(input instanceof Request ? input.url : input, location.href)
    const handle = await SERVERS[pathname]?.()
    return handle ? handle(new Request(input, init)) : overNetwork(input, init)
  }
}
