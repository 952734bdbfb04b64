import { isCount, isPromise, parseFields, type Fields } from './fields.js'

/** A synchronous key-value store for saves, such as `localStorage` or `sessionStorage`. Both methods may throw. */
export interface SaveStorage {
  /** Returns the text stored under a key, or `null` if there is none. */
  getItem(key: string): string | null
  /** Stores text under a key. `getItem` must return it immediately afterwards. */
  setItem(key: string, text: string): void
}

/** The options of {@link createSave}. */
export interface SaveOptions<Value> {
  /** The storage key. */
  key: string
  /** Where to store the value. Defaults to `localStorage`. */
  storage?: SaveStorage
  /**
   * Functions that upgrade old saves: the first from version 1 to 2, and so on. The current version is
   * `migrations.length + 1`.
   */
  migrations?: readonly ((saved: Record<string, unknown>) => object)[]
  /**
   * Validates the stored fields and returns the value. If the save is missing, or if `read` throws, it is called with
   * `{}`.
   */
  read: (saved: Record<string, unknown>) => Value
  /** Returns the fields to store for a value. `version` is added for you. */
  write: (value: Value) => object
}

/** A value that survives a reload and is shared by all tabs. If the storage fails, the value is kept in memory. */
export interface Save<Value> {
  /** Returns the current value. It is the same object until the value changes. */
  get: () => Value
  /** Applies `change` to the latest stored value, so that changes from other tabs are not lost. */
  update: (change: (value: Value) => Value) => void
  /** Whether a reload would restore the value. False if the storage failed, or holds a newer version. */
  isStored: () => boolean
  /** Calls `listener` after a change in any tab. Returns a function that unsubscribes. */
  subscribe: (listener: () => void) => () => void
}

/**
 * Returns the given storage, or `localStorage`. If the browser blocks storage, just accessing `localStorage` throws.
 */
export const storageOr = (given?: SaveStorage): SaveStorage => given ?? Reflect.get(globalThis, 'localStorage')

declare const process: { env: { NODE_ENV?: string } }

const ASYNC_STORAGE =
  'hangman: `storage` returned a promise, so nothing is saved. It must be synchronous, as localStorage is. ' +
  'For an async store or your own backend, use `onSave` and `initialSave`.'

function warnInDevelopment(message: string): void {
  try {
    // Bundlers replace this expression. Without a bundler, `process` is undefined and this throws.
    if (process.env.NODE_ENV !== 'production') console.error(message)
  } catch {
    // Treat that as production.
  }
}

/** Reads a key. Returns '' if it is not set, and `undefined` if the storage throws or returns a promise. */
export function readText(storage: SaveStorage | undefined, key: string, onPromise?: () => void): string | undefined {
  try {
    const text = storageOr(storage).getItem(key) ?? ''
    if (!isPromise(text)) return text
    onPromise?.()
  } catch {
    // The storage is blocked.
  }
  return undefined
}

/**
 * Stores a value as JSON with a `version` field. It migrates an older save, ignores a damaged one, and never overwrites
 * a newer one. It never throws because of the storage.
 */
export function createSave<Value>({ key, storage, migrations = [], read, write }: SaveOptions<Value>): Save<Value> {
  const version = migrations.length + 1
  const listeners = new Set<() => void>()
  let last: { text: string; value: Value; isNewer: boolean; isStored: boolean } | undefined
  let hasWarned = false

  function warnOfPromise(): void {
    if (!hasWarned) warnInDevelopment(ASYNC_STORAGE)
    hasWarned = true
  }

  function open(saved: Fields): Value {
    if (!isCount(saved.version) || saved.version < 1 || saved.version > version) return read({})
    try {
      const steps = migrations.slice(saved.version - 1)
      return read(steps.reduce((older: Fields, migrate) => ({ ...migrate(older) }), saved))
    } catch {
      return read({})
    }
  }

  /**
   * Returns the cached value, and parses it again only if the stored text has changed. A failed read keeps the cached
   * value.
   */
  function latest() {
    const stored = readText(storage, key, warnOfPromise)
    const text = stored ?? last?.text ?? ''
    if (last?.text !== text) {
      const saved = parseFields(text)
      const isNewer = Number(saved.version) > version
      last = { text, value: open(saved), isNewer, isStored: !isNewer }
    }
    return { ...last, canRead: stored !== undefined }
  }

  function store(value: Value): boolean {
    try {
      const text = JSON.stringify({ version, ...write(value) })
      const answer: unknown = storageOr(storage).setItem(key, text)
      // An async `setItem` is fine if the text is already stored.
      if (!isPromise(answer) || readText(storage, key) === text) return true
      warnOfPromise()
    } catch {
      // The storage is full or blocked.
    }
    return false
  }

  return {
    get: () => latest().value,
    isStored() {
      const { isStored, canRead } = latest()
      return isStored && canRead
    },
    update(change) {
      const { value: before, text, isNewer, canRead } = latest()
      const value = change(before)
      if (value === before) return
      // Do not overwrite a key that cannot be read: it may hold a save with more progress.
      const isStored = canRead && !isNewer && store(value)
      last = { text: readText(storage, key) ?? text, value, isNewer, isStored }
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      // A server has no `addEventListener`.
      globalThis.addEventListener?.('storage', listener)
      return () => {
        listeners.delete(listener)
        globalThis.removeEventListener?.('storage', listener)
      }
    },
  }
}
