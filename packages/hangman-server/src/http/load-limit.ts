// When the CPU is the limit, requests wait in their sockets, where the queues cannot count them. Each turn of the event
// loop then grows long, and Node accepts only one connection in a turn, so new connections stall. Refusing requests
// keeps the turns short.
import { performance } from 'node:perf_hooks'

/** The server is saturated if it was busy for this share of the last second. A short burst does not count. */
const SATURATED = 0.9
const WINDOW_MS = 1000
/** How long a saturated server takes new requests in one turn of the event loop. */
const TURN_MS = 2

/** Returns a function to call for each request. It tells whether to refuse it. */
export function createLoadLimit(): () => Promise<boolean> {
  let windowStart = performance.eventLoopUtilization()
  let isSaturated = false
  let turnStart: number | undefined

  return async function isOverloaded() {
    const { idle, active, utilization } = performance.eventLoopUtilization(windowStart)
    if (idle + active > WINDOW_MS) {
      isSaturated = utilization > SATURATED
      windowStart = performance.eventLoopUtilization()
    }
    if (!isSaturated) return false
    // Code in this process that sends one request after another gets a new turn for each, and is never refused.
    await new Promise((resolve) => setImmediate(resolve))
    if (turnStart === undefined) {
      turnStart = performance.now()
      setImmediate(() => (turnStart = undefined))
    }
    return performance.now() - turnStart > TURN_MS
  }
}
