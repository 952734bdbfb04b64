import { HangmanError } from 'hangman-core'
import { hostRoom, type HostSnapshot, type PlayerReport } from 'hangman-core/remote'
import { ROOMS_URL } from '../../../game/live/server.js'
import { changeList, getList, isStored, saveAll } from '../lists/store.js'
import { withRows } from './rows.js'
import { forgetRoom, roomStore, type SavedRoom } from './saved-rooms.js'

const hostOf = ({ code, hostKey }: SavedRoom) => hostRoom({ url: ROOMS_URL, code, hostKey })

/** Whether the server has said that it does not have a room. */
export const isGone = (error: unknown): boolean =>
  error instanceof HangmanError && (error.code === 'room-not-found' || error.code === 'wrong-host-key')

/** Puts a room's results into its list's table, and resolves to whether they are stored. */
export async function storeResults(code: string, players: readonly PlayerReport[]): Promise<boolean> {
  const room = roomStore.get().find((each) => each.code === code)
  // In turns the results are the whole class's, and no pupil's own.
  if (!room || room.mode === 'turns') return true
  const before = getList(room.list)?.results ?? []
  const results = withRows(before, room, players)
  if (JSON.stringify(results) !== JSON.stringify(before)) return changeList(room.list, () => ({ results }))
  await saveAll()
  return isStored(room.list)
}

/**
 * Reads a room once, and stores its results unless its list was deleted. It does not follow the room, since a browser
 * has only six connections to a site, and a teacher may have more rooms.
 */
export async function collect(room: SavedRoom): Promise<HostSnapshot> {
  const host = hostOf(room)
  await new Promise<void>((resolve) => {
    host.subscribe(resolve)
    host.start()
  })
  host.stop()
  const snapshot = host.getSnapshot()
  if (snapshot.mode && getList(room.list)) await storeResults(room.code, snapshot.players)
  // Before its time, a room that is gone may be on a database that will come back.
  if (isGone(snapshot.error) && room.expires < Date.now()) forgetRoom(room.code)
  return snapshot
}

/** Ends a room, so that no result comes after the last reading. It is erased only once its results are stored. */
export async function eraseRoom(room: SavedRoom): Promise<void> {
  const host = hostOf(room)
  try {
    await host.end()
    if (!(await storeResults(room.code, host.getSnapshot().players))) {
      throw new HangmanError('results-not-stored', 'The results could not be stored, so the room was not erased.')
    }
    await host.erase()
  } catch (error) {
    if (!isGone(error)) throw error
  }
  forgetRoom(room.code)
}
