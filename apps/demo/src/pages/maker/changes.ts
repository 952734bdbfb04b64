import { useSyncExternalStore } from 'react'

const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Tells the page that the lists, the reading or the undo history have changed. */
export function notify(): void {
  for (const listener of listeners) listener()
}

/** A part of the maker's state, kept up to date. `get` must return the same value until that part changes. */
export const useMakerState = <Value>(get: () => Value): Value => useSyncExternalStore(subscribe, get)
