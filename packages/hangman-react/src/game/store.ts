import { initialState, type HangmanState, type Seed } from 'hangman-core'
import { openSave, type Save } from './save.js'

/** What a game is at one moment. */
export interface Snapshot {
  state: HangmanState
  /** The request for a word, while it is on its way. */
  request?: AbortController
  error?: Error
}

const randomSeed = () => Math.random().toString(36).slice(2)

/**
 * Holds a game outside React, so that two moves within one frame each see the other, and keeps it in step with its
 * save.
 */
export function createStore(givenSeed: () => Seed | undefined) {
  let snapshot: Snapshot = { state: initialState }
  let listener: (() => void) | undefined
  let key: string | undefined
  let save: Save | undefined
  let savedSeed: Seed | undefined
  let ownSeed = randomSeed()

  const seed = () => savedSeed ?? givenSeed() ?? ownSeed

  /** Replaces the snapshot. A request that the new one leaves out is aborted, so the latest always wins. */
  function show(next: Snapshot) {
    const { request } = snapshot
    snapshot = next
    if (request !== next.request) request?.abort()
    listener?.()
  }

  /** Takes over what another tab has saved. Every action starts here, so no tab writes over another's score. */
  function sync(): Snapshot {
    const saved = save?.read()
    if (saved) {
      savedSeed = saved.seed
      show({ state: saved.state })
    }
    return snapshot
  }

  function clear() {
    savedSeed = undefined
    ownSeed = randomSeed()
    show({ state: initialState })
  }

  return {
    get: () => snapshot,
    seed,
    show,
    sync,
    clear,
    commit(state: HangmanState) {
      save?.write(state, seed())
      show({ state })
    },
    open(next: string | undefined) {
      if (next === key) return
      if (key !== undefined) clear()
      key = next
      save = next === undefined ? undefined : openSave(next)
      sync()
    },
    subscribe: (onChange: () => void) => {
      listener = onChange
      addEventListener('storage', sync)
      return () => {
        listener = undefined
        removeEventListener('storage', sync)
        // StrictMode subscribes again at once, and should not cost a second request.
        queueMicrotask(() => listener || show({ ...snapshot, request: undefined }))
      }
    },
  }
}
