import { createSave, type Save, type SaveStorage } from 'hangman-core'
import { useSyncExternalStore } from 'react'
import { removeFromSite, siteKeys, siteStorage, tabStorage } from './site-storage.js'

/** The full key for a name. It holds the site's folder, since all of a user's GitHub Pages share one origin. */
export const storageKey = (name: string): string => `hangman:${location.pathname.replace(/[^/]*$/, '')}:${name}`

/** The fields of a stored value that should be an object; none if it is not. */
export const fieldsOf = (data: unknown): Record<string, unknown> => (typeof data === 'object' ? { ...data } : {})

/** The items of a stored value that should be an array; none if it is not. */
export const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : [])

/**
 * One of the site's saves, stored as `{ version, data }`.
 *
 * @param read - Turns stored data into a value. It gets `undefined` when nothing usable is stored.
 * @param migrations - The first turns the data of version 1 into that of version 2, and so on.
 * @param storage - `tabStorage`, for what each tab has for itself.
 */
export function createStore<Value>(
  name: string,
  read: (data: unknown) => Value,
  migrations: readonly ((data: unknown) => unknown)[] = [],
  storage: SaveStorage = siteStorage,
): Save<Value> {
  const key = storageKey(name)
  const save = createSave({
    key,
    storage,
    migrations: migrations.map((migrate) => (saved) => ({ data: migrate(saved.data) })),
    read: ({ data }) => read(data),
    write: (data) => ({ data }),
  })
  return { ...save, isStored: () => save.isStored() && tabStorage.getItem(key) === null }
}

/** The names of the site's saves. */
export function storedNames(): string[] {
  const prefix = storageKey('')
  return siteKeys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
}

/** Removes a save. */
export const forget = (name: string): void => removeFromSite(storageKey(name))

/** A store's value, kept up to date. */
export const useStore = <Value>(store: Save<Value>): Value => useSyncExternalStore(store.subscribe, store.get)
