// What the client and hangman-server send each other. Every request is a POST of JSON to one address, so no key or
// token appears in a log, and the handler can be mounted anywhere.
import type { Result } from '../game/types.js'
import type { HostSnapshot, PlayerReport, RemoteMove, RemoteSnapshot, RoomSettings } from './types.js'

/** The version of the protocol. Every request and reply has it, as `protocol`. */
export const PROTOCOL = 1

/** The most moves in one request. */
export const MAX_MOVES = 16

/** The most UTF-16 units in the letter or the word of a move. */
export const MAX_MOVE_TEXT = 400

/** A code without the spaces, hyphens and lower case that a player may type. */
export const normalizeCode = (code: string): string => code.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()

/** A move as it is sent. The server ignores it if it has seen its `id`, or if another `round` has begun. */
export type SentMove = RemoteMove & { id: string; round?: number }

/** What a player asks for. `follow` with `after` waits until the room is newer than that version. */
export type PlayerAction =
  { type: 'join'; name?: string } | { type: 'follow'; after?: number } | { type: 'move'; moves: SentMove[] }

/** What a host asks for. The server ignores a `next` whose `step` is outdated, so a second press deals nothing. */
export type HostAction =
  | { type: 'host'; after?: number }
  | { type: 'next'; step: number }
  | { type: 'remove'; id: string }
  | { type: 'lock'; locked: boolean }
  | { type: 'end' }
  | { type: 'erase' }

/** A request. `known` is how many results the client has, so that the reply can leave them out. */
export type RoomRequest =
  | { type: 'create'; settings: RoomSettings }
  | (PlayerAction & { code: string; token: string; known?: number })
  | (HostAction & { code: string; hostKey: string; known?: [id: string, count: number][] })

/** The results from index `from` on. A room only ever adds results at the end. */
export interface NewResults {
  from: number
  added: readonly Result[]
}

/** The results that a client had, with the new ones. */
export const mergeResults = (known: readonly Result[], { from, added }: NewResults): readonly Result[] =>
  from === known.length && added.length === 0 ? known : [...known.slice(0, from), ...added]

/** The fields of a snapshot that only the client knows. */
export type ClientFields = 'loading' | 'connected' | 'error'

/** What every reply about a room has. */
export interface RoomReply {
  /** Grows with every change to the room. */
  version: number
  /** The milliseconds left for the word, when the reply was made. */
  timeLeft?: number
  view: Pick<RemoteSnapshot, 'status' | 'alphabet'>
}

/** The reply to a player. */
export interface PlayerReply extends RoomReply {
  view: Omit<RemoteSnapshot, ClientFields | 'results' | 'pending' | 'pass' | 'paused' | 'saved'>
  results: NewResults
}

/** The reply to a host. */
export interface HostReply extends RoomReply {
  view: Omit<HostSnapshot, ClientFields | 'players'>
  players: (Omit<PlayerReport, 'results'> & { results: NewResults })[]
  step: number
}
