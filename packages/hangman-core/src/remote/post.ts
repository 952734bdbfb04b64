import { HangmanError, type Params } from '../error.js'
import { PROTOCOL, type RoomRequest } from './protocol.js'

/** How long a request may take, unless it waits for a change. */
const TIMEOUT_MS = 8000

interface Body {
  protocol?: number
  error?: { code: string; message: string; params?: Params }
}

/** Whether the same request may succeed later. */
export const isTemporary = ({ code }: HangmanError): boolean => code === 'server-unreachable' || code === 'server-busy'

/** Sends one request, and returns the reply. It rejects only with a `HangmanError`. */
export async function post<Reply>(url: string, request: RoomRequest, init: RequestInit = {}, timeoutMs = TIMEOUT_MS) {
  const controller = new AbortController()
  const abort = () => controller.abort()
  const timer = setTimeout(abort, timeoutMs)
  init.signal?.addEventListener('abort', abort)
  if (init.signal?.aborted) abort()
  let response: Response | undefined
  let body: Body | undefined
  try {
    const headers = new Headers(init.headers)
    headers.set('content-type', 'application/json')
    const json = JSON.stringify({ protocol: PROTOCOL, ...request })
    response = await fetch(url, { ...init, method: 'POST', headers, body: json, signal: controller.signal })
    body = await response.json()
  } catch (error) {
    // A reply that is not JSON came from something else. Any other failure is the network's.
    if ((error as Error | undefined)?.name !== 'SyntaxError') response = undefined
  } finally {
    clearTimeout(timer)
    init.signal?.removeEventListener('abort', abort)
  }

  if (body?.protocol && body.error) throw new HangmanError(body.error.code, body.error.message, body.error.params)
  if (body?.protocol) return body as Reply
  if (!response || response.status >= 500) {
    throw new HangmanError('server-unreachable', `${url} does not answer. Check the connection.`, { url })
  }
  const { status } = response
  const message = `${url} answered with status ${status}, but not as hangman-server does. Check the address.`
  throw new HangmanError('server-bad-reply', message, { url, status })
}
