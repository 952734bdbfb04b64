import { addresses } from 'virtual:data-files'

/** How long a file may take, in milliseconds. A download that stalls raises no error of its own. */
const PATIENCE = 20_000
const CACHE = 'hangman:data-files'

/** A data file could not be fetched. Unlike a script, it can be asked for again without a reload. */
export class MissingFile extends Error {}

const loads = new Map<string, Promise<unknown>>()
const failures = new Set<string>()

// A copy goes by the file's name, and not by its address, so that it still serves offline after an update.
async function keepCopy(name: string, text: string): Promise<void> {
  await (await caches.open(CACHE)).put(`copies/${name}`, new Response(text))
}

async function readCopy(name: string): Promise<unknown> {
  return (await caches.match(`copies/${name}`, { cacheName: CACHE }))?.json()
}

async function download(name: string): Promise<unknown> {
  try {
    const response = await fetch(addresses[name]!, { signal: AbortSignal.timeout(PATIENCE) })
    if (!response.ok) throw new Error(`The host answered ${response.status}.`)
    const text = await response.text()
    const data: unknown = JSON.parse(text)
    // Over plain HTTP, or with storage full or blocked, the file still serves online.
    keepCopy(name, text).catch(() => {})
    return data
  } catch (cause) {
    const copy = await readCopy(name).catch(() => undefined)
    if (copy !== undefined) return copy
    failures.add(name)
    throw new MissingFile(`The file "${name}" could not be fetched. Check the connection.`, { cause })
  }
}

/** Whether the site has a data file of this name. */
export const hasFile = (name: string): boolean => Object.hasOwn(addresses, name)

/** Loads a data file, and keeps it for offline use. A name gets the same promise each time, as React's `use` requires. */
export function loadFile<Data>(name: string): Promise<Data> {
  if (!loads.has(name)) {
    const load = download(name)
    // A file that is fetched ahead of its use has nobody waiting for it yet.
    load.catch(() => {})
    loads.set(name, load)
  }
  return loads.get(name) as Promise<Data>
}

/** Has the files that failed be fetched again when they are next asked for. */
export function forgetFailures(): void {
  for (const name of failures) loads.delete(name)
  failures.clear()
}
