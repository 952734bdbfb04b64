// HTTP: which sites may call, how large a body may be, and how a reply or an error is sent.
import { HangmanError } from 'hangman-core'
import { PROTOCOL, type RoomRequest } from 'hangman-core/internal'
import { Hono, type Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { cors } from 'hono/cors'
import { invalidRequest, refusal, statusOf } from '../errors.js'
import { LIMITS } from '../limits.js'
import { parseRequest } from '../schemas.js'

/** While the database is down every request fails, and one line in the log is enough. */
const LOG_EVERY_MS = 10_000

interface Parts {
  allowOrigins: readonly string[]
  /** What a GET is told about the server. */
  describe: (request: Request) => Promise<object>
  answer: (body: RoomRequest, request: Request) => Promise<object>
}

const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    throw refusal('request-too-large')
  },
})

async function readJson({ req }: Context): Promise<unknown> {
  // Another site can send this type only after a CORS preflight, so it cannot play with a visitor's login cookie.
  if (!/^application\/json\s*(;|$)/i.test(req.header('content-type') ?? '')) {
    throw invalidRequest('Send the request with Content-Type: application/json.')
  }
  return req.raw.json().catch(() => {
    throw invalidRequest('The request is not JSON. Use hangman-core/remote to send it.')
  })
}

/** The Web-standard handler. It answers at whichever path it is mounted. */
export function createHandler({ allowOrigins, describe, answer }: Parts): (request: Request) => Promise<Response> {
  const app = new Hono()
  let loggedAt = -Infinity

  if (allowOrigins.length > 0) app.use(cors({ origin: [...allowOrigins], credentials: true, maxAge: 600 }))
  app.get('*', async (context) =>
    context.json({ protocol: PROTOCOL, ...(await describe(context.req.raw)) }, 200, HEADERS),
  )
  app.post(
    '*',
    // The middleware opens the body as a stream, which is slow. A declared length needs no counting.
    (context, next) =>
      Number(context.req.header('content-length')) <= LIMITS.bodyBytes ? next() : limitBody(context, next),
    async (context) => {
      const reply = await answer(parseRequest(await readJson(context)), context.req.raw)
      return context.json({ protocol: PROTOCOL, ...reply }, 200, HEADERS)
    },
  )
  app.all('*', (context) => context.body(null, 405, { allow: 'GET, POST' }))

  app.onError((caught, context) => {
    const error = caught instanceof HangmanError ? caught : refusal('server-busy')
    if (error !== caught && Date.now() - loggedAt > LOG_EVERY_MS) {
      loggedAt = Date.now()
      console.error('hangman-server: A request failed.', caught)
    }
    const { code, message, params } = error
    const status = statusOf(error)
    const retryAfter = status === 429 || status === 503 ? { 'retry-after': status === 429 ? '60' : '1' } : undefined
    return context.json({ protocol: PROTOCOL, error: { code, message, params } }, status, { ...HEADERS, ...retryAfter })
  })
  return async (request) => app.fetch(request)
}
