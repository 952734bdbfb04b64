import type { HangmanError } from '../error.js'
import type { GameSnapshot, Result } from '../game/types.js'
import type { SaveStorage } from '../save.js'
import type { Alphabet, HangmanView, WordInput } from '../types.js'

/** The words and rules of a room. They cannot be changed after the room is created. */
export interface RoomSettings {
  /** The words. The server refuses the list if one of them cannot be played. */
  words: readonly WordInput[]
  /**
   * `'solo'`: each player goes at their own pace. `'race'`: the host deals each word, and each player has a board.
   * `'turns'`: the host deals each word, and the players share one board.
   * @defaultValue `'solo'`
   */
  mode?: 'solo' | 'race' | 'turns'
  /** A name for the room, which the players get too. */
  title?: string
  /**
   * `false` never sends a player a word that they lost. Use it for a test.
   * @defaultValue `true`
   */
  showAnswers?: boolean
  /**
   * The keys.
   * @defaultValue `english`
   */
  alphabet?: Alphabet
  /**
   * The number of lives, from 1 to 99.
   * @defaultValue `6`
   */
  maxWrong?: number
  /**
   * How many words are played.
   * @defaultValue `'all'`
   */
  rounds?: number | 'all'
  /**
   * `false` deals the words in their order.
   * @defaultValue `true`
   */
  shuffle?: boolean
  /** The time for each word, in milliseconds, by the server's clock. */
  timeLimitMs?: number
  /** Lets a player guess the whole word. */
  allowSolve?: boolean
}

/** A player, as the other players see them. */
export interface RoomPlayer {
  /** Identifies the player in this room. */
  id: string
  /** The player's name. If two have the same, the second gets a number: "Max (2)". */
  name: string
  /** The player's score. Each mode has its own way to count it. */
  points: number
}

/** A player, as the host sees them. With `playerOf` on the server, `id` is the one from your login. */
export interface PlayerReport extends RoomPlayer {
  /** The player's finished rounds. In a race, a round is added once it is over for everyone. */
  results: readonly Result[]
  /** The number of the word that the player is on, from 1. */
  round?: number
  /** The status of that word. */
  status: HangmanView['status']
  /** The lives left for that word. */
  lives: number
  /** How many of its letters the player has found. */
  found: number
  /** How many letters it has. */
  letters: number
  /** Whether the player has no more words to play. */
  finished: boolean
}

/** What the snapshots of a player and of the host have in common. */
export interface RoomSnapshot extends HangmanView, Pick<GameSnapshot, 'roundId' | 'round' | 'totalRounds'> {
  /** The room's mode, once the server has answered. */
  mode?: RoomSettings['mode']
  /** The room's title. */
  title?: string
  /** In `turns`, the `id` of the player who guesses next. */
  turn?: string
  /** Whether the last word was played, or the host has ended the room. For the host of `solo`, only the latter. */
  finished: boolean
  /** Whether the first answer of the server is still to come. */
  loading: boolean
  /** False from a failed request until the next one succeeds. The client retries by itself. */
  connected: boolean
  /** Why the server refused, such as `room-not-found`. The client then stops until you call `retry()`. */
  error: HangmanError | undefined
}

/** What a player can send to a room. */
export type RemoteMove =
  { type: 'guess'; letter: string } | { type: 'solve'; word: string } | { type: 'surrender' } | { type: 'newWord' }

/** A player's game at one moment. It has only the moves that the server has confirmed, and no hidden letter. */
export interface RemoteSnapshot extends RoomSnapshot, Pick<GameSnapshot, 'results' | 'pass' | 'paused' | 'saved'> {
  /** Whether a guess would count: a round is running, and in `turns` it is this player's turn. */
  canMove: boolean
  /** The moves that the server has not confirmed yet, oldest first. */
  pending: readonly RemoteMove[]
  /** The players, in the order in which they joined. With `showAnswers: false` in `solo`, only this player. */
  players: readonly RoomPlayer[]
  /** This player's `id` in `players`. */
  playerId?: string
  /** Whether the room allows `solve`. */
  allowSolve: boolean
}

/** A room at one moment, for its host. Its board is the shared one in `turns`, and a blank one during a race. */
export interface HostSnapshot extends RoomSnapshot {
  /** The players, in the order in which they joined. */
  players: readonly PlayerReport[]
  /** Whether new players are refused. */
  locked: boolean
  /** When the server will erase the room, in `Date.now()` milliseconds. */
  expiresAt?: number
}

/** The options of {@link joinRoom}. */
export interface JoinOptions {
  /** The address of the server's handler, such as `/api/rooms`. */
  url: string
  /** The room's code. Case, spaces and hyphens do not matter. */
  code: string
  /** The player's name. A server with `playerOf` ignores it. */
  name?: string
  /**
   * Where the player's token is kept, so that a reload returns to the same game.
   * @defaultValue `localStorage`
   */
  storage?: SaveStorage
  /** Added to every request, for example `credentials` or the `headers` of your login. */
  init?: RequestInit
}

/** The options of {@link hostRoom}. */
export interface HostOptions extends Pick<JoinOptions, 'url' | 'code' | 'init'> {
  /** The key that `createRoom` returned. */
  hostKey: string
}

/** A snapshot that follows a room on the server. */
export interface RoomStore<Snapshot> {
  /** Connects to the room. */
  start: () => void
  /** Aborts the requests and removes the listeners. `start()` connects again. */
  stop: () => void
  /** The latest snapshot. It is the same object until something changes. */
  getSnapshot: () => Snapshot
  /** Calls back whenever there is a new snapshot. It returns the function that unsubscribes. */
  subscribe: (listener: () => void) => () => void
}

/** What a player can do. Each move waits in `pending` until the server confirms it. */
export interface RemoteActions {
  /** Plays a letter. */
  guess: (letter: string) => void
  /** Tries the whole word, if the room has `allowSolve`. A wrong one costs a life. */
  solve: (word: string) => void
  /** Gives the round up. In `turns` it does nothing. */
  surrender: () => void
  /** In `solo`, deals the next word once the round is over. After an `error` it is the same as `retry`. */
  newWord: () => void
  /** Joins again after an `error`. */
  retry: () => void
  /** The milliseconds left for this word, or `undefined` without a time limit. */
  getTimeLeft: () => number | undefined
}

/** What a host can do. A promise resolves once the server has stored the change, and else rejects with a `HangmanError`. */
export interface HostActions extends Pick<RemoteActions, 'retry' | 'getTimeLeft'> {
  /**
   * Deals the next word. During a round of a race it first ends that round for everyone. During a round of `turns` it
   * only passes the turn to the next player.
   */
  next: () => Promise<void>
  /** Removes a player. They can join again, with their results, unless the room is locked. */
  remove: (id: string) => Promise<void>
  /** Refuses new players, or accepts them again. */
  setLocked: (locked: boolean) => Promise<void>
  /** Ends the game for everyone. A running round is lost. The results stay. */
  end: () => Promise<void>
  /** Deletes the room from the server, with all its names and results. */
  erase: () => Promise<void>
}

/** A player's game in a room, for any framework or none. */
export interface RemoteGame extends RoomStore<RemoteSnapshot>, RemoteActions {}

/** The host's side of a room, for any framework or none. */
export interface RoomHost extends RoomStore<HostSnapshot>, HostActions {}
