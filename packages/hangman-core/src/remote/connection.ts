// Keeps a client's copy of a room up to date, by long polling, and retries requests while the server is unreachable.
import { english } from '../alphabets/english.js'
import type { HangmanError } from '../error.js'
import { isPageHidden, watchPage } from '../page.js'
import { isTemporary, post } from './post.js'
import type { ClientFields, RoomReply, RoomRequest } from './protocol.js'
import type { JoinOptions, RoomSnapshot } from './types.js'

/** The server answers a waiting request after 20 seconds at the latest. */
const POLL_TIMEOUT_MS = 30_000
const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 3000

/** The board before the first reply, and after an error. */
export const EMPTY_ROOM: Omit<RoomSnapshot, ClientFields> = {
  status: 'idle',
  slots: [],
  keys: [],
  moves: [],
  alphabet: english,
  wrong: 0,
  maxWrong: 6,
  lives: 6,
  dealt: 0,
  wins: 0,
  losses: 0,
  finished: false,
}

/** What differs between a player's connection and a host's. */
interface Client<Reply, Snapshot> {
  /** The request that follows the room. `after` is the version to wait beyond, if the server should wait. */
  follow: (hasReply: boolean, after: number | undefined) => RoomRequest
  /** Called with each reply that is not outdated, before the next snapshot is made. */
  onReply: (reply: Reply) => void
  toSnapshot: (reply: Reply | undefined, status: Pick<RoomSnapshot, ClientFields>) => Snapshot
  /** The next request to send beside the polling, if one is waiting, and what to do once it has succeeded. */
  nextRequest?: () => { request: RoomRequest; onDone: () => void } | undefined
}

/** Waits before a retry. The delay is partly random, so that a whole class does not retry at the same moment. */
function backOff(failures: number): Promise<void> {
  const delay = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (1 - Math.random() / 2)
  return new Promise((resolve) => setTimeout(resolve, delay))
}

/** Connects a player or a host to a room. */
export function createConnection<Reply extends RoomReply, Snapshot>(
  { url, init }: Pick<JoinOptions, 'url' | 'init'>,
  client: Client<Reply, Snapshot>,
) {
  const listeners = new Set<() => void>()
  let latest: { reply: Reply; receivedAt: number } | undefined
  let connected = true
  let error: HangmanError | undefined
  let snapshot: Snapshot | undefined
  /** Aborts the requests that are running. There is none while the connection is stopped. */
  let requests: AbortController | undefined
  /** The signal of the loop that sends `nextRequest`, while that loop runs. */
  let sending: AbortSignal | undefined
  let stopWatchingPage: (() => void) | undefined

  const isStarted = () => stopWatchingPage !== undefined

  function notify(): void {
    snapshot = undefined
    for (const listener of listeners) listener()
  }

  /** Sends one request, and keeps its reply. */
  async function send(request: RoomRequest, signal?: AbortSignal, timeoutMs?: number): Promise<void> {
    const before = latest
    const reply = await post<Reply>(url, request, { ...init, signal }, timeoutMs)
    // Replies can overtake each other. Otherwise a lower version means that the database was restored from a backup.
    if (!signal?.aborted && (!latest || latest === before || reply.version >= latest.reply.version)) {
      // The alphabet never changes, and a new object would make React render every key.
      reply.view.alphabet = latest?.reply.view.alphabet ?? reply.view.alphabet
      latest = { reply, receivedAt: Date.now() }
      client.onReply(reply)
    }
    connected = true
  }

  /** Stops for good, until `retry`. */
  function fail(cause: HangmanError): void {
    requests?.abort()
    error = cause
    latest = undefined
    notify()
  }

  /** Runs a step until it returns false. After a temporary failure it waits, and runs the step again. */
  async function repeat(signal: AbortSignal, step: (isRetry: boolean) => Promise<boolean>): Promise<void> {
    let failures = 0
    while (!signal.aborted) {
      try {
        if (!(await step(failures > 0))) return
        failures = 0
      } catch (caught) {
        if (signal.aborted) return
        const cause = caught as HangmanError
        // Once the address has worked, a foreign reply comes from a proxy or from the login page of a Wi-Fi network.
        if (!isTemporary(cause) && !(latest && cause.code === 'server-bad-reply')) return fail(cause)
        connected = false
        failures++
      }
      // A listener's error must not count as a failed request, nor end the loop.
      queueMicrotask(notify)
      if (failures > 0) await backOff(failures - 1)
    }
  }

  /** Sends the requests that are waiting, one after another. */
  function flush(): void {
    const signal = requests?.signal
    if (!signal || sending === signal || !latest) return
    sending = signal
    void repeat(signal, async () => {
      const next = client.nextRequest?.()
      if (!next) {
        sending = undefined
        return false
      }
      await send(next.request, signal)
      next.onDone()
      return true
    })
  }

  /** Aborts the running requests, which may hang after a change of network, and begins again. */
  function reconnect(): void {
    requests?.abort()
    if (error) return
    const { signal } = (requests = new AbortController())
    let isFirst = true
    void repeat(signal, async (isRetry) => {
      // A browser has six connections to a site, so a hidden tab holds none.
      if (latest && isPageHidden()) return false
      const after = isFirst || isRetry ? undefined : latest?.reply.version
      await send(client.follow(latest !== undefined, after), signal, after === undefined ? undefined : POLL_TIMEOUT_MS)
      isFirst = false
      flush()
      return true
    })
    flush()
  }

  const store = {
    start(): void {
      if (isStarted()) return
      stopWatchingPage = watchPage(reconnect)
      for (const type of ['online', 'offline']) globalThis.addEventListener?.(type, reconnect)
      reconnect()
    },
    stop(): void {
      stopWatchingPage?.()
      for (const type of ['online', 'offline']) globalThis.removeEventListener?.(type, reconnect)
      requests?.abort()
      requests = stopWatchingPage = undefined
    },
    retry(): void {
      if (!error) return
      error = undefined
      notify()
      if (isStarted()) reconnect()
    },
    getSnapshot: (): Snapshot =>
      (snapshot ??= client.toSnapshot(latest?.reply, { loading: !latest && !error, connected, error })),
    subscribe(listener: () => void): () => void {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    getTimeLeft(): number | undefined {
      const { timeLeft, view } = latest?.reply ?? {}
      if (timeLeft === undefined || view?.status !== 'playing') return timeLeft
      return Math.max(0, timeLeft - Math.max(0, Date.now() - latest!.receivedAt))
    },
  }
  return { store, send, flush, fail, notify, isStarted }
}
