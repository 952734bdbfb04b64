import * as v from 'valibot'
import { readCode } from '../../../game/link/code.js'
import type { Game } from '../../../game/link/game.js'
import { createStore, listOf } from '../../../storage/store.js'

/** The ways to play a list live. A test is `solo` without the answers. */
export const MODES = ['race', 'turns', 'solo', 'test'] as const

const RoomSchema = v.object({
  code: v.string(),
  hostKey: v.string(),
  /** The id of the list that gets its results. */
  list: v.string(),
  /** The code of the list's link when the room was opened. The list may have changed since. */
  game: v.string(),
  mode: v.picklist(MODES),
  /** When it was opened, and when the server will erase it, in milliseconds since 1970. */
  opened: v.number(),
  expires: v.number(),
  showsRanking: v.boolean(),
  /** The rows that the teacher has removed from the table, by their `link`. They are not added again. */
  removedRows: v.array(v.string()),
})

/** A room that a teacher has opened. It is not a part of its list, so no copy or backup of that holds the host key. */
export type SavedRoom = v.InferOutput<typeof RoomSchema>

/** The rooms that were opened in this browser, the latest first. */
export const roomStore = createStore('live-rooms', (data) => listOf(data).filter((room) => v.is(RoomSchema, room)))

/** The words and rules that a room plays. Only a damaged save has none. */
export function gameOf(room: SavedRoom): Game | undefined {
  const opened = readCode(room.game)
  return 'game' in opened ? opened.game : undefined
}

/** Changes some parts of a room. */
export const changeRoom = (code: string, change: (room: SavedRoom) => Partial<SavedRoom>): void =>
  roomStore.update((all) => all.map((room) => (room.code === code ? { ...room, ...change(room) } : room)))

/** Drops a room that the server no longer has. */
export const forgetRoom = (code: string): void => roomStore.update((all) => all.filter((room) => room.code !== code))
