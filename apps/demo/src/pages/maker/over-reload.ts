import * as v from 'valibot'
import { tabStorage } from '../../storage/site-storage.js'
import { storageKey } from '../../storage/store.js'

/** Saves a value for this tab as the page unloads. Returns the one that the last page saved, if it is valid. */
export function keepOverReload<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  get: () => Value | undefined,
): Value | undefined {
  const key = storageKey(name)
  const saved = v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(1), data: schema }))
  const result = v.safeParse(saved, tabStorage.getItem(key))
  tabStorage.removeItem(key)
  addEventListener('pagehide', () => tabStorage.setItem(key, JSON.stringify({ version: 1, data: get() })))
  return result.success ? result.output.data : undefined
}
