import { isPromise } from '../fields.js'
import type { WordInput, WordSource } from '../types.js'

/** Converts whatever a source throws to an Error. Many HTTP clients reject with a plain `{ status, message }`. */
function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown
  const { message = typeof thrown === 'object' ? 'The word source failed.' : thrown } = Object(thrown)
  return new Error(String(message), { cause: thrown })
}

/** The status of the latest word request. A `deferred` request is sent once the game runs. */
type Status =
  | { type: 'idle' | 'deferred' }
  | { type: 'loading'; controller: AbortController }
  | { type: 'failed'; error: Error; isFromSource: boolean }

/**
 * Asks a source for a word, and remembers why a deal failed. The latest request wins.
 *
 * @param act - Runs a change to the game when an answer arrives.
 */
export function createWordRequest(act: (change: () => void) => void) {
  let status: Status = { type: 'idle' }

  function reset(type: 'idle' | 'deferred' = 'idle'): void {
    const before = status
    status = { type }
    if (before.type === 'loading') before.controller.abort()
  }

  /** Runs a deal, and keeps its error. */
  function attempt(deal: () => void, isFromSource = false): void {
    const last = status.type === 'failed' && !isFromSource ? status.error : undefined
    reset()
    try {
      deal()
    } catch (thrown) {
      const error = toError(thrown)
      // Reuse the last error if its message is the same. Invalid options are retried on every render, and a new error
      // object would cause another render.
      status = { type: 'failed', error: last?.message === error.message ? last : error, isFromSource }
    }
  }

  function ask(source: WordSource, request: Parameters<WordSource>[0], deal: (word: WordInput) => void): void {
    const controller = new AbortController()
    const ifLatest = (settle: () => void) =>
      act(() => {
        if (status.type !== 'loading' || status.controller !== controller) return
        status = { type: 'idle' }
        attempt(settle, true)
      })

    attempt(() => {
      const answer = source({ ...request, signal: controller.signal })
      if (!isPromise(answer)) return deal(answer)
      status = { type: 'loading', controller }
      answer.then(
        (word) => ifLatest(() => deal(word as WordInput)),
        (thrown: unknown) =>
          ifLatest(() => {
            throw thrown
          }),
      )
    }, true)
  }

  return { getStatus: () => status, reset, attempt, ask }
}
