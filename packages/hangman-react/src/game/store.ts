import { initialState, restoreState, type HangmanError, type HangmanState, type Seed } from 'hangman-core'
import { listen } from '../part/listen.js'

/** What a game is at one moment. */
type Snapshot = {
  state: HangmanState
  /** The request for a word, while it is on its way. */
  loading?: AbortController
  error?: Error
}

/**
 * Holds a game outside React, so that two moves within one frame each see the other, and keeps it in step with
 * `localStorage`. No fault of the storage gets out of it.
 */
export function createStore(givenSeed: () => Seed | undefined) {
  let snapshot: Snapshot = { state: initialState }
  let onChange: (() => void) | undefined
  let key: string | undefined
  let seen: string | null | undefined
  let isNewer = false
  let savedSeed: Seed | undefined
  let ownSeed = Math.random()

  const seed = () => savedSeed ?? givenSeed() ?? ownSeed

  /** Replaces the snapshot. That aborts the request of the last one, so the latest always wins. */
  const show = (next: Snapshot) => {
    snapshot.loading?.abort()
    snapshot = next
    onChange?.()
  }

  /** Gives the snapshot, after taking over what another tab has saved. So no tab writes over another's score. */
  const sync = () => {
    try {
      const text = key && localStorage.getItem(key)
      if (text !== seen) {
        seen = text
        isNewer = false
        const state = restoreState(text)
        savedSeed = JSON.parse(text!).seed
        show({ state })
      }
    } catch (error) {
      isNewer = (error as HangmanError).code === 'newer-save'
    }
    return snapshot
  }

  const save = (state: HangmanState) => {
    try {
      const text = JSON.stringify({ ...state, seed: seed() })
      if (key && !isNewer) {
        localStorage.setItem(key, text)
        seen = text
      }
    } catch {
      // Full or blocked: the game goes on unsaved.
    }
    show({ state })
  }

  /** Moves to a key, and starts afresh if the game was another key's, or is to be `reset`. */
  const open = (next: string | undefined, reset: unknown = key && next !== key) => {
    if (next !== key) seen = undefined
    key = next
    if (!reset) return
    savedSeed = undefined
    ownSeed = Math.random()
    show({ state: initialState })
  }

  const subscribe = (listener: () => void) => {
    const stop = listen('storage', sync)
    onChange = listener
    return () => {
      stop()
      onChange = undefined
      // StrictMode subscribes again at once, and should not cost a second request.
      queueMicrotask(() => onChange || show({ state: snapshot.state }))
    }
  }

  return [subscribe, () => snapshot, sync, show, save, open, seed] as const
}
