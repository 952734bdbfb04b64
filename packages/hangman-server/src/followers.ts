// The requests that wait for a change in a room: long polling.
import { refusal } from './errors.js'
import { LIMITS } from './limits.js'
import { SHARED_RECORD } from './room/records.js'
import { isTimeUp, type Player } from './room/room.js'
import type { StoredRoom } from './rooms.js'

/** Shorter than the 60 seconds after which proxies give up. */
const LONGEST_WAIT_MS = 20_000
/** A host gets the players' progress twice a second. */
const HOST_WAIT_MS = 500
/** Other players' points wait longer in a larger room. Otherwise each move in a room of 30 would cost 30 replies. */
const WAIT_PER_PLAYER_MS = 200

interface Follower {
  /** The version that the client has. */
  after: number
  /** The player's number. A host has none. */
  player: number | undefined
  since: number
  resolve: (stored: StoredRoom) => void
  reject: (error: unknown) => void
}

function hasTimedOut({ game }: Player): boolean {
  const last = game.state.round?.moves.at(-1)
  return last?.type === 'surrender' && last.reason === 'timeout'
}

/** How long a follower should wait in all, now that the room has this version. */
function waitFor({ after, player }: Follower, { version, room, changedAt }: StoredRoom): number {
  if (version === after) return LONGEST_WAIT_MS
  const hasChanged = (record: number) => version < after || changedAt.get(record)! > after
  if (player === undefined) return hasChanged(SHARED_RECORD) ? 0 : HOST_WAIT_MS
  // The reply to a move brings its result. But a round can also end because its time is up.
  const isUrgent = hasChanged(SHARED_RECORD) || (hasChanged(player) && hasTimedOut(room.players[player - 1]!))
  return isUrgent ? 0 : Math.min(room.players.length * WAIT_PER_PLAYER_MS, LONGEST_WAIT_MS)
}

export type Followers = ReturnType<typeof createFollowers>

export function createFollowers() {
  const followed = new Map<string, { stored: StoredRoom; followers: Set<Follower> }>()
  let count = 0

  /** Takes the followers of a room that pass a test out of their wait. */
  function release(code: string, isDue: (follower: Follower) => boolean): Follower[] {
    const followers = followed.get(code)?.followers ?? new Set()
    const due = [...followers].filter(isDue)
    for (const follower of due) followers.delete(follower)
    count -= due.length
    if (followers.size === 0) followed.delete(code)
    return due
  }

  /** Notes the latest version of a room, and answers the followers whose wait is over. */
  function notify(stored: StoredRoom): void {
    const entry = followed.get(stored.code)
    if (!entry) return
    entry.stored = stored
    const now = Date.now()
    for (const { resolve } of release(stored.code, (each) => now - each.since >= waitFor(each, stored))) resolve(stored)
  }

  return {
    notify,
    /** Resolves with the room once it has a change to show, or after the longest wait. */
    follow: (stored: StoredRoom, after: number, player?: number) =>
      new Promise<StoredRoom>((resolve, reject) => {
        if (count >= LIMITS.following) throw refusal('server-busy')
        const entry = followed.get(stored.code) ?? { stored, followers: new Set() }
        followed.set(stored.code, entry)
        entry.followers.add({ after, player, since: Date.now(), resolve, reject })
        count++
        notify(stored.version > entry.stored.version ? stored : entry.stored)
      }),
    /** Ends the wait of a room's followers with an error. */
    fail(code: string, error: unknown): void {
      for (const { reject } of release(code, () => true)) reject(error)
    },
    /** The latest known version of each room that has followers. */
    rooms: (): StoredRoom[] => [...followed.values()].map(({ stored }) => stored),
  }
}

/** Whether a room has a round whose time has run out, which must be stored as lost. */
export const hasTimeUp = ({ room }: StoredRoom, now: number): boolean =>
  [room.shared, ...room.players].some(({ game }) => isTimeUp(game, now))
