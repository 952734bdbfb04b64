// The rooms in the database. A copy of each busy room is kept in memory, so that a request parses only what has changed.
import type { Store } from './database/store.js'
import { refusal } from './errors.js'
import { createQueues } from './queues.js'
import { changedRecords, withRecords } from './room/records.js'
import type { Room, Setup } from './room/room.js'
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

  async function update(code: string, event: RoomEvent, check?: (room: Room) => void): Promise<StoredRoom> {
    const stored = await read(code)
    check?.(stored.room)
    const room = updateRoom(stored.room, event, Date.now())
    const records = changedRecords(stored.room, room)
    if (records.length === 0) return stored

    const version = stored.version + 1
    // If another instance has changed the room meanwhile, the event is applied again, to its version.
    if (!(await store.write(code, version, records))) return update(code, event, check)
    const changedAt = new Map([...stored.changedAt, ...records.map(({ number }) => [number, version] as const)])
    return keep({ code, version, room, changedAt })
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
