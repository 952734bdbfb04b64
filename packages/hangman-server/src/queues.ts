import { refusal } from './errors.js'
import { LIMITS } from './limits.js'

/** Runs the tasks of each room one after another. When too many wait, or one waits too long, it refuses. */
export function createQueues() {
  const lastTasks = new Map<string, Promise<unknown>>()
  let queued = 0

  return function enqueue<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    if (queued >= LIMITS.queued) return Promise.reject(refusal('server-busy'))
    queued++
    return new Promise((resolve, reject) => {
      let isLate = false
      // A task that has begun may still succeed. That is safe, since the client's retry counts only once.
      const timer = setTimeout(() => {
        isLate = true
        reject(refusal('server-busy'))
      }, LIMITS.queuedMs)

      const last = (lastTasks.get(key) ?? Promise.resolve())
        .then(() => (isLate ? undefined : task().then(resolve)))
        .catch(reject)
        .finally(() => {
          clearTimeout(timer)
          queued--
          if (lastTasks.get(key) === last) lastTasks.delete(key)
        })
      lastTasks.set(key, last)
    })
  }
}
