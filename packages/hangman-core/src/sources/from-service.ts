import { fault, HangmanError } from '../error.js'
import { checkWord } from '../rules/word.js'
import { MAX_DELAY } from '../timers.js'
import type { WordInput, WordSource } from '../types.js'
import { fromList } from './from-list.js'
import { assertAmounts, fitsLengths, type Lengths } from './lengths.js'
import { readReply } from './reply.js'

/** The options of {@link fromService}. */
export interface ServiceOptions extends Lengths {
  /** The timeout for the whole response, in milliseconds. Defaults to 5000. */
  timeoutMs?: number
  /** Headers for each request. */
  headers?: Record<string, string>
  /**
   * A list or source to use when the service fails for any reason. `minLength` and `maxLength` also apply to a list.
   */
  fallback?: readonly WordInput[] | WordSource
}

/** Adds the length limits to a URL, which may be relative. The rest of the query string is not changed. */
function withLimits(url: string, limits: Record<string, number | undefined>): string {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? []
  let pairs = query.split('&').filter(Boolean)
  for (const [name, limit] of Object.entries(limits)) {
    if (Number.isFinite(limit)) pairs = [...pairs.filter((pair) => !pair.startsWith(`${name}=`)), `${name}=${limit}`]
  }
  return pairs.length ? `${path}?${pairs.join('&')}` : path
}

async function fetchWord(url: string, options: ServiceOptions, signal?: AbortSignal): Promise<WordInput> {
  const { headers, timeoutMs = 5000 } = options
  const request = new AbortController()
  const stop = () => request.abort()
  const timer = setTimeout(stop, Math.min(timeoutMs, MAX_DELAY))
  signal?.addEventListener('abort', stop)
  try {
    const response = await fetch(url, { headers, cache: 'no-store', signal: request.signal })
    const { ok, status } = response
    if (ok) return await readReply(response)
    const message = `The word service answered with status ${status}. Check its address and the lengths, or try again.`
    throw fault('service-status', message, { status })
  } catch (error) {
    if (error instanceof HangmanError) throw error
    throw request.signal.aborted
      ? fault('service-timeout', `The word service took over ${timeoutMs} ms. Try again.`, { timeoutMs })
      : fault('service-unreachable', 'The word service cannot be reached. Check the connection and address.')
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
    // Close the connection if the body was not fully read.
    stop()
  }
}

/**
 * Creates a word source that fetches each word with `GET url?min=5&max=10`.
 *
 * The response is one word as plain text, or JSON: `"w"`, `["w"]`, `{ word }` or `[{ word }]`, with an optional `hint`
 * or `definition`. An aborted request rejects with the signal's reason, and does not use `fallback`.
 */
export function fromService(url: string | URL, options: ServiceOptions = {}): WordSource {
  const { minLength, maxLength, timeoutMs, fallback } = options
  assertAmounts({ minLength, maxLength, timeoutMs })
  const address = withLimits(String(url), { min: minLength, max: maxLength })
  const fallbackSource =
    typeof fallback === 'function' ? fallback : fallback && fromList(fallback, { minLength, maxLength })

  return async (request) => {
    try {
      request.signal?.throwIfAborted()
      const word = await fetchWord(address, options, request.signal)
      const error = checkWord(word, request.alphabet)
      if (error) throw error
      if (fitsLengths(word, request.alphabet, options)) return word
      const message = 'The word service sent a word of another length. Check that it reads "min" and "max".'
      throw fault('service-bad-reply', message)
    } catch (error) {
      request.signal?.throwIfAborted()
      if (fallbackSource) return fallbackSource(request)
      throw error
    }
  }
}
