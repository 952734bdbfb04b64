// The rooms in the database. A copy of each busy room is kept in memory, so that a request parses only what has changed.
import type { Store } from './database/store.js'
import { refusal } from './errors.js'
import { createQueues } from './queues.js'
import { changedRecords, withRecords } from './room/records.js'
import { findPlayer, type Room, type Setup } from './room/room.js'
import { newRoom, updateRoom, type RoomEvent } from './room/update-room.js'
import { isCode, newCode } from './secrets.js'

/** A copy that no request has used for this long is dropped. */
const KEEP_COPY_MS = 60_000

/** One version of a room. */
export interface StoredRoom {
  code: string
  version: number
  room: Room
  /** The version at which each record last changed, by its number. */
  changedAt: ReadonlyMap<number, number>
}

export type Rooms = ReturnType<typeof createRooms>

/** @param onChange - Called with each newer version of a room that this instance writes or reads. */
export function createRooms(store: Store, onChange: (stored: StoredRoom) => void) {
  const copies = new Map<string, { stored: StoredRoom; usedAt: number }>()
  const enqueue = createQueues()

  function keep(stored: StoredRoom): StoredRoom {
    const before = copies.get(stored.code)?.stored
    copies.set(stored.code, { stored, usedAt: Date.now() })
    if (stored !== before) onChange(stored)
    return stored
  }

  async function read(code: string): Promise<StoredRoom> {
    const copy = copies.get(code)?.stored
    const latest = isCode(code) && (await store.read(code, copy?.version ?? 0, Date.now()))
    if (!latest) throw refusal('room-not-found')
    const { version, records } = latest
    if (copy?.version === version) return keep(copy)
    // A lower version means that the database was restored from a backup.
    if (copy && version < copy.version) {
      copies.delete(code)
      return read(code)
    }
    const changes = records.map((record) => [record.number, record.version] as const)
    const changedAt = new Map([...(copy?.changedAt ?? []), ...changes])
    return keep({ code, version, room: withRecords(copy?.room, records), changedAt })
  }

  /** Applies an event to one version of a room. It returns nothing if the database has a newer one. */
  async function apply(stored: StoredRoom, event: RoomEvent): Promise<StoredRoom | undefined> {
    const room = updateRoom(stored.room, event, Date.now())
    const records = changedRecords(stored.room, room)
    if (records.length === 0) return stored

    const { code } = stored
    const version = stored.version + 1
    if (!(await store.write(code, version, records, Date.now()))) return undefined
    const changedAt = new Map(stored.changedAt)
    for (const { number } of records) changedAt.set(number, version)
    return keep({ code, version, room, changedAt })
  }

  /** Plays a move on the copy, with no read first. A write that succeeds proves that the copy was the latest. */
  async function applyToCopy(code: string, event: RoomEvent): Promise<StoredRoom | undefined> {
    const copy = copies.get(code)?.stored
    if (!copy || event.type !== 'move' || findPlayer(copy.room, event.identity)?.removed !== false) return undefined
    const stored = await apply(copy, event)
    return stored === copy ? undefined : stored
  }

  async function update(code: string, event: RoomEvent, check?: (room: Room) => void): Promise<StoredRoom> {
    let stored = await applyToCopy(code, event)
    // If another instance changes the room meanwhile, the event is applied again, to its version.
    while (!stored) {
      const latest = await read(code)
      check?.(latest.room)
      stored = await apply(latest, event)
    }
    return stored
  }

  async function create(setup: Setup, maxRooms: number): Promise<string> {
    if ((await store.count(Date.now())) >= maxRooms) throw refusal('too-many-rooms')
    const code = newCode()
    const records = changedRecords(undefined, newRoom(setup, Math.random()))
    return (await store.create(code, setup.expiresAt, records)) ? code : create(setup, maxRooms)
  }

  return {
    /** Stores a new room, and returns its code. */
    create: (setup: Setup, maxRooms: number) => enqueue('new rooms', () => create(setup, maxRooms)),
    /** Applies an event, and resolves once the result is stored. `check` may throw to refuse it. */
    update: (code: string, event: RoomEvent, check?: (room: Room) => void) =>
      enqueue(code, () => update(code, event, check)),
    erase: (code: string) =>
      enqueue(code, async () => {
        await store.erase(code)
        copies.delete(code)
      }),
    dropUnusedCopies(): void {
      for (const [code, { usedAt }] of copies) if (Date.now() - usedAt > KEEP_COPY_MS) copies.delete(code)
    },
  }
}
