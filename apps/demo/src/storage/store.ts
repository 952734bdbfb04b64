import { useSyncExternalStore } from 'react'

/** A value that survives a reload and is shared by all tabs. Where storage fails, it lasts as long as the page. */
export interface Store<Value> {
  /** The value now. It is the same object until it changes. */
  get: () => Value
  /** Changes the latest stored value, so that another tab's change is kept. */
  update: (change: (value: Value) => Value) => void
  /** Calls back after each change, in any tab. Returns the way to stop. */
  subscribe: (listener: () => void) => () => void
}

/** The full key for a name. It holds the site's folder, since all of a user's GitHub Pages share one origin. */
export const storageKey = (name: string): string => `hangman:${location.pathname.replace(/[^/]*$/, '')}:${name}`

/** The fields of a stored value that should be an object; none if it is not. */
export const fieldsOf = (data: unknown): Record<string, unknown> => (typeof data === 'object' ? { ...data } : {})

function readText(name: string): string | null {
  try {
    return localStorage.getItem(storageKey(name))
  } catch {
    return null
  }
}

function unwrap(text: string | null): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text ?? ''))
  } catch {
    return {}
  }
}

/**
 * Makes a store, saved as `{ version, data }`. What a newer version saved is never overwritten.
 *
 * @param read - Turns stored data into a value, and never throws. It gets `undefined` when nothing usable is stored.
 */
export function createStore<Value>(name: string, version: number, read: (data: unknown) => Value): Store<Value> {
  const listeners = new Set<() => void>()
  let last: { text: string | null; value: Value } | undefined

  function get(): Value {
    const text = readText(name)
    if (last?.text !== text) {
      const saved = unwrap(text)
      last = { text, value: read(saved.version === version ? saved.data : undefined) }
    }
    return last.value
  }

  function update(change: (value: Value) => Value): void {
    const before = get()
    const value = change(before)
    if (value === before) return
    try {
      const isNewer = Number(unwrap(readText(name)).version) > version
      if (!isNewer) localStorage.setItem(storageKey(name), JSON.stringify({ version, data: value }))
    } catch {
      // Full or blocked: the value below still serves this page.
    }
    last = { text: readText(name), value }
    for (const listener of listeners) listener()
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener)
    addEventListener('storage', listener)
    return () => {
      listeners.delete(listener)
      removeEventListener('storage', listener)
    }
  }

  return { get, update, subscribe }
}

/** A store's value, kept up to date. */
export const useStore = <Value>(store: Store<Value>): Value => useSyncExternalStore(store.subscribe, store.get)
