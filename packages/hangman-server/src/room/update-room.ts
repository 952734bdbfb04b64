// Every change to a room, as one pure function.
import { MAX_MOVES, newGame, type HostAction, type SentMove } from 'hangman-core/internal'
import { refusal } from '../errors.js'
import { LIMITS } from '../limits.js'
import { modeOf, stopIfAllDone, stopRounds } from './modes.js'
import { activePlayers, findPlayer, idOf, isOver, isTimeUp, roundOf, withPlayer, withShared } from './room.js'
import type { Identity, Player, Room, Setup } from './room.js'

/** What can happen to a room. */
export type RoomEvent =
  | { type: 'join'; identity: Identity; name: string; randomSeed: number }
  | { type: 'move'; identity: Identity; moves: readonly SentMove[] }
  | Exclude<HostAction, { type: 'host' | 'erase' }>
  /** Only time has passed. */
  | { type: 'tick' }

/** Enough for a request from each of two tabs. */
const MOVE_IDS_KEPT = 2 * MAX_MOVES

/** A room before its first player. */
export const newRoom = (setup: Setup, randomSeed: number): Room => ({
  setup,
  shared: { game: newGame(randomSeed), turn: 1, step: 0, locked: false, ended: false },
  players: [],
})

/** The player that a request comes from. It throws if there is none, or if the host has removed them. */
export function requirePlayer(room: Room, identity: Identity): Player {
  const player = findPlayer(room, identity)
  if (!player || player.removed) throw refusal('not-in-room')
  return player
}

/** The name, with a number added if another player has it. */
function uniqueName({ players }: Room, name: string): string {
  const taken = new Set(players.map((player) => player.name.toLowerCase()))
  let unique = name
  for (let count = 2; taken.has(unique.toLowerCase()); count++) unique = `${name} (${count})`
  return unique
}

function join(room: Room, { identity, name, randomSeed }: RoomEvent & { type: 'join' }, now: number): Room {
  const known = findPlayer(room, identity)
  if (known && !known.removed) return room
  if (isOver(room)) throw refusal('room-ended')
  if (room.shared.locked) throw refusal('room-locked')
  // Removed players are kept, so there is a limit on them too.
  const isFull = activePlayers(room).length >= LIMITS.players || (!known && room.players.length >= 2 * LIMITS.players)
  if (isFull) throw refusal('room-full')

  const player: Player = {
    ...(known ?? {
      ...identity,
      number: room.players.length + 1,
      name: uniqueName(room, name),
      points: 0,
      game: newGame(randomSeed),
      moveIds: [],
    }),
    removed: false,
  }
  // A change to `shared` reaches the other players at once.
  return modeOf(room).enter(withShared(withPlayer(room, player), {}), player, now)
}

function play(room: Room, identity: Identity, { id, round, ...move }: SentMove, now: number): Room {
  const before = requirePlayer(room, identity)
  if (before.moveIds.includes(id) || isOver(room)) return room
  const player = { ...before, moveIds: [...before.moveIds, id].slice(-MOVE_IDS_KEPT) }
  const noted = withPlayer(room, player)

  const isForOtherRound = round !== undefined && round !== roundOf(room, player)
  const isForbidden = move.type === 'solve' && !room.setup.settings.allowSolve
  return isForOtherRound || isForbidden ? noted : modeOf(room).play(noted, player, move, now)
}

function remove(room: Room, id: string): Room {
  const player = activePlayers(room).find((each) => idOf(each) === id)
  return player ? withShared(withPlayer(room, { ...player, removed: true }), {}) : room
}

function applyEvent(room: Room, event: RoomEvent, now: number): Room {
  switch (event.type) {
    case 'join':
      return join(room, event, now)
    case 'move':
      return event.moves.reduce((played, move) => play(played, event.identity, move, now), room)
    case 'next':
      return isOver(room) || event.step !== room.shared.step ? room : modeOf(room).next(room, now)
    case 'remove':
      return remove(room, event.id)
    case 'lock':
      return withShared(room, { locked: event.locked })
    case 'end':
      return withShared(stopRounds(room, now), { ended: true })
    case 'tick':
      return room
  }
}

/**
 * The room after an event. Its `shared` part and each player stay the same object unless they change.
 *
 * @param now - The time, in `Date.now()` milliseconds. A round whose time is up is lost before the event applies.
 * @throws A `HangmanError` if the event is refused.
 */
export function updateRoom(room: Room, event: RoomEvent, now: number): Room {
  const onTime = stopRounds(room, now, (game) => isTimeUp(game, now))
  return stopIfAllDone(applyEvent(onTime, event, now), now)
}
