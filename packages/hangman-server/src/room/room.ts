// A room as one plain value, and what can be read from it.
import { isPlaying, isRoundOver, isRunning, timeLeft, type GameState, type Settings } from 'hangman-core/internal'
import type { RoomSettings } from 'hangman-core/remote'
import { LIMITS } from '../limits.js'

/** What is fixed when the room is created. */
export interface Setup {
  /** With the defaults filled in, so that a later release cannot change a room by changing a default. */
  settings: RoomSettings & Required<Pick<RoomSettings, 'mode' | 'rounds' | 'showAnswers' | 'allowSolve'>>
  hostKeyHash: string
  expiresAt: number
}

/** What concerns every player. */
export interface Shared {
  /** In `turns`, the game that everyone plays. In `race`, it deals the words and keeps the time. `solo` has no use for it. */
  game: GameState
  /** In `turns`, the number of the player who guesses next. */
  turn: number
  /** Counts the deals and the turns, to tell a host's second press from a new one. */
  step: number
  locked: boolean
  ended: boolean
}

export interface Player {
  /** The player's place in the order of joining, from 1. */
  number: number
  /** The hash of the player's token. */
  tokenHash?: string
  /** The player's id in the host app's login, in place of a token. */
  loginId?: string
  name: string
  points: number
  /** The player's own game. `turns` has no use for it. */
  game: GameState
  /** In a race, the last round that the player was dealt. A late player's game counts fewer. */
  racedRound?: number
  /** The ids of the latest moves, so that a retry counts once. */
  moveIds: readonly string[]
  /** A removed player is kept, so that one who joins again has their results, and cannot take a test twice. */
  removed: boolean
}

export interface Room {
  setup: Setup
  shared: Shared
  /** In the order of their numbers, removed players too. */
  players: readonly Player[]
}

/** Who a request comes from. It has one of the two. */
export type Identity = Pick<Player, 'tokenHash' | 'loginId'>

export const findPlayer = ({ players }: Room, { tokenHash, loginId }: Identity): Player | undefined =>
  players.find((player) => player.tokenHash === tokenHash && player.loginId === loginId)

export const activePlayers = ({ players }: Room): Player[] => players.filter(({ removed }) => !removed)

/** The id that the host knows a player by. Other players get only the number, since a login's id may be private. */
export const idOf = ({ loginId, number }: Player): string => loginId ?? String(number)

export const withPlayer = (room: Room, player: Player): Room => ({
  ...room,
  players: room.players.toSpliced(player.number - 1, 1, player),
})

export const withShared = (room: Room, changes: Partial<Shared>): Room => ({
  ...room,
  shared: { ...room.shared, ...changes },
})

/** The options of a player's own game. In a race it is given each word, and the shared game decides when it ends. */
export const playerOptions = ({ settings }: Setup): Settings =>
  settings.mode === 'race' ? { ...settings, words: undefined, rounds: LIMITS.rounds } : settings

/** The game that a player plays, with its options. */
export function gameOf({ setup, shared }: Room, player: Player): [GameState, Settings] {
  return setup.settings.mode === 'turns' ? [shared.game, setup.settings] : [player.game, playerOptions(setup)]
}

/** The number of the word that a player is on, from 1. */
export function roundOf(room: Room, player: Player): number | undefined {
  const [game] = gameOf(room, player)
  return player.racedRound ?? (game.state.round ? game.round : undefined)
}

/** Whether the host has ended the room, or its last word was played. */
export const isOver = ({ shared }: Room): boolean => shared.ended || Boolean(shared.game.hasFinished)

/** Whether a player has no more words to play. */
export const isFinished = (room: Room, player: Player): boolean =>
  isOver(room) || (room.setup.settings.mode === 'solo' && Boolean(player.game.hasFinished))

/** Whether a player has finished the word of a race that others are still playing. Its answer must not get out yet. */
export const isWaitingForOthers = ({ setup, shared }: Room, player: Player): boolean =>
  setup.settings.mode === 'race' &&
  isPlaying(shared.game) &&
  player.racedRound === shared.game.round &&
  isRoundOver(player.game)

/** In `turns`, the first player from a number on, going round. */
export function playerFrom(room: Room, number: number): Player | undefined {
  const players = activePlayers(room)
  return players.find((player) => player.number >= number) ?? players[0]
}

/** In `turns`, the player who guesses next. */
export const playerInTurn = (room: Room): Player | undefined =>
  room.setup.settings.mode === 'turns' ? playerFrom(room, room.shared.turn) : undefined

/** Whether a game's time has run out, and its round is not lost yet. */
export const isTimeUp = ({ clock }: GameState, now: number): boolean => isRunning(clock) && timeLeft(clock, now) === 0
