import { isCount, parseFields, type Fields } from './fields.js'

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

/**
 * Keeps a value as JSON with a `version`. An older save is migrated, a damaged one starts afresh, and a newer one is
 * never overwritten. No fault of the storage gets out of it.
 */
export function createSave<Value>({ key, storage, migrations = [], read, write }: SaveOptions<Value>): Save<Value> {
  const version = migrations.length + 1
  const listeners = new Set<() => void>()
  let last: { text: string | undefined; value: Value; isNewer: boolean; isStored: boolean } | undefined

  /** The stored text: empty if there is none, and `undefined` if the storage refuses. */
  function storedText(): string | undefined {
    try {
      return storageOr(storage).getItem(key) ?? ''
    } catch {
      return undefined
    }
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

  function latest() {
    const text = storedText()
    if (!last || last.text !== text) {
      const saved = parseFields(text ?? '')
      const isNewer = Number(saved.version) > version
      last = { text, value: open(saved), isNewer, isStored: text !== undefined && !isNewer }
    }
    return last
  }

  function store(value: Value): boolean {
    try {
      storageOr(storage).setItem(key, JSON.stringify({ version, ...write(value) }))
      return true
    } catch {
      return false
    }
  }

  return {
    get: () => latest().value,
    isStored: () => latest().isStored,
    update(change) {
      const { value: before, isNewer } = latest()
      const value = change(before)
      if (value === before) return
      const wasTaken = !isNewer && store(value)
      const text = storedText()
      last = { text, value, isNewer, isStored: wasTaken && text !== undefined }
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
