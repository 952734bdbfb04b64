// What the server does without a request.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Store } from './database/store.js'
import { hasTimeUp, type Followers } from './followers.js'
import type { Rooms } from './rooms.js'

/** How soon followers see a timeout, or a change that another instance has made. */
const CHECK_EVERY_MS = 200
const CLEAN_UP_EVERY_MS = 60_000

/** Starts the background work. It returns the function that stops it. */
export function startBackground(store: Store, rooms: Rooms, followers: Followers): () => void {
  const controller = new AbortController()

  /** One query asks for the versions of all followed rooms. Unlike LISTEN, it needs nothing after a lost connection. */
  async function checkDatabase(): Promise<void> {
    const followed = followers.rooms()
    if (followed.length === 0) return
    const versions = await store.versionsOf(
      followed.map(({ code }) => code),
      Date.now(),
    )
    for (const stored of followed) {
      if (versions.get(stored.code) === stored.version && !hasTimeUp(stored, Date.now())) continue
      await rooms.update(stored.code, { type: 'tick' }).catch((error) => followers.fail(stored.code, error))
    }
  }

  async function cleanUp(): Promise<void> {
    rooms.dropUnusedCopies()
    await store.eraseExpired(Date.now())
  }

  async function repeat(everyMs: number, work: () => unknown): Promise<void> {
    while (!controller.signal.aborted) {
      try {
        await work()
      } catch (error) {
        // The database is down. The followers are told so, and their clients retry.
        for (const { code } of followers.rooms()) followers.fail(code, error)
      }
      await sleep(everyMs, undefined, { ref: false })
    }
  }

  void repeat(CHECK_EVERY_MS, () => followers.rooms().forEach(followers.notify))
  void repeat(CHECK_EVERY_MS, checkDatabase)
  void repeat(CLEAN_UP_EVERY_MS, cleanUp)
  return () => controller.abort()
}
