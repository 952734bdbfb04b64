type Route = Partial<Record<string, (request: Request) => Response | Promise<Response>>>

const ROUTES: Record<string, () => Promise<Route>> = {
  '/api/word': () => import('../../../../examples/word-service/server.js'),
  '/api/lesson': () => import('../../../../examples/lesson/server.js'),
}

/** Answers the examples' requests with their own servers' code, since a published manual has no server behind it. */
export function runExampleServers(): void {
  const overNetwork = fetch
  globalThis.fetch = async (input, init) => {
    const { pathname } = new URL(input instanceof Request ? input.url : input, location.href)
    const handle = (await ROUTES[pathname]?.())?.[init?.method ?? 'GET']
    return handle ? handle(new Request(input, init)) : overNetwork(input, init)
  }
}
