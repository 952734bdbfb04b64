import type { SaveStorage } from 'hangman-core'
import { useSyncExternalStore } from 'react'

const inMemory = new Map<string, string>()
const changes = new EventTarget()
let hasRefused = false

/** What lasts as long as the tab. `sessionStorage` has a quota of its own, and carries it over a reload. */
export const tabStorage = {
  getItem(key: string): string | null {
    try {
      return inMemory.get(key) ?? sessionStorage.getItem(key)
    } catch {
      return null
    }
  },
  setItem(key: string, text: string): void {
    tabStorage.removeItem(key)
    try {
      sessionStorage.setItem(key, text)
    } catch {
      inMemory.set(key, text)
    }
  },
  removeItem(key: string): void {
    inMemory.delete(key)
    try {
      sessionStorage.removeItem(key)
    } catch {
      // Where it is blocked, it holds nothing.
    }
  },
}

/** `localStorage`, but the tab keeps what that refuses. It still throws then, so that a save knows it is not stored. */
export const siteStorage: SaveStorage = {
  getItem(key) {
    try {
      return tabStorage.getItem(key) ?? localStorage.getItem(key)
    } catch {
      return null
    }
  },
  setItem(key, text) {
    try {
      localStorage.setItem(key, text)
      tabStorage.removeItem(key)
    } catch (refusal) {
      tabStorage.setItem(key, text)
      hasRefused = true
      changes.dispatchEvent(new Event('refusal'))
      throw refusal
    }
  },
}

function keysIn(name: 'localStorage' | 'sessionStorage'): string[] {
  try {
    return Object.keys(globalThis[name])
  } catch {
    return []
  }
}

/** Every key that {@link siteStorage} may have a text for. */
export const siteKeys = (): string[] => [...keysIn('localStorage'), ...keysIn('sessionStorage'), ...inMemory.keys()]

/** Removes a key from {@link siteStorage}. */
export function removeFromSite(key: string): void {
  tabStorage.removeItem(key)
  if (keysIn('localStorage').includes(key)) localStorage.removeItem(key)
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('refusal', listener)
  return () => changes.removeEventListener('refusal', listener)
}

/** Whether the browser has refused a save since the page was loaded. */
export const useHasRefused = (): boolean => useSyncExternalStore(subscribe, () => hasRefused)
