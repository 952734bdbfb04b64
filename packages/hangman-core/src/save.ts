import { isCount, isPromise, parseFields, type Fields } from './fields.js'

/** Where saves are kept. `localStorage` and `sessionStorage` fit as they are. Either method may throw. */
export interface SaveStorage {
  /** The text under a key, or `null` if there is none. */
  getItem(key: string): string | null
  /** Stores a text. From then on `getItem` gives it. */
  setItem(key: string, text: string): void
}

/** The options of {@link createSave}. */
export interface SaveOptions<Value> {
  /** The name to store it under. */
  key: string
  /** `localStorage` unless given. */
  storage?: SaveStorage
  /** The first turns version 1 into version 2, and so on. So the current version is one more than their number. */
  migrations?: readonly ((saved: Record<string, unknown>) => object)[]
  /** Checks stored fields, and gives their value. It gets none at all if the save is missing, or if it threw for it. */
  read: (saved: Record<string, unknown>) => Value
  /** The fields to store for a value, beside `version`. */
  write: (value: Value) => object
}

/** A value that survives a reload and is shared by all tabs. Where storage fails, it goes on in memory. */
export interface Save<Value> {
  /** The value now. It is the same object until it changes. */
  get: () => Value
  /** Changes the latest stored value, so that another tab's change is kept. */
  update: (change: (value: Value) => Value) => void
  /** Whether a reload would bring the value back: the storage took it, and holds no newer version. */
  isStored: () => boolean
  /** Calls back after a change, in any tab. It gives the function that stops. */
  subscribe: (listener: () => void) => () => void
}

/** The given storage, else `localStorage`. Where that is blocked, even naming it throws. */
export const storageOr = (given?: SaveStorage): SaveStorage => given ?? Reflect.get(globalThis, 'localStorage')

declare const process: { env: { NODE_ENV?: string } }

const ASYNC_STORAGE =
  'hangman: `storage` returned a promise, so nothing is saved. It must be synchronous, as localStorage is. ' +
  'For an async store or your own backend, use `onSave` and `initialSave`.'

function warnInDevelopment(message: string): void {
  try {
    // A bundler writes the value in. Without one there is no `process`.
    if (process.env.NODE_ENV !== 'production') console.error(message)
  } catch {
    // That counts as production.
  }
}

/** The text under a key: empty if there is none, and `undefined` if the storage throws or answers with a promise. */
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
 * Keeps a value as JSON with a `version`. An older save is migrated, a damaged one starts afresh, and a newer one is
 * never overwritten. No fault of the storage gets out of it.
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

  /** The value in memory. Only a stored text that has changed replaces it, and a failed read does not. */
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
      // An async method is fine if it has stored the text by now.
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
      // What cannot be read may be a save that is worth more than this one.
      const isStored = canRead && !isNewer && store(value)
      last = { text: readText(storage, key) ?? text, value, isNewer, isStored }
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      // There is no such event on a server.
      globalThis.addEventListener?.('storage', listener)
      return () => {
        listeners.delete(listener)
        globalThis.removeEventListener?.('storage', listener)
      }
    },
  }
}
