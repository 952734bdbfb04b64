// What differs between the modes. Every change to a game is made by the core's `updateGame`.
import { getView, scoreTurn, type Move } from 'hangman-core'
import { isPlaying, isRoundOver, updateGame, type GameState, type Settings } from 'hangman-core/internal'
import type { RemoteMove } from 'hangman-core/remote'
import { activePlayers, playerFrom, playerInTurn, playerOptions, withPlayer, withShared } from './room.js'
import type { Player, Room } from './room.js'

interface Mode {
  /** A player has joined, or has come back after being removed. */
  enter: (room: Room, player: Player, now: number) => Room
  play: (room: Room, player: Player, move: RemoteMove, now: number) => Room
  /** The host has called `next()`. */
  next: (room: Room, now: number) => Room
}

/** In a race, a life is worth more than any speed. */
const POINTS_PER_LIFE = 100
const POINTS_FOR_FIRST = 90
const POINTS_LESS_PER_PLACE = 3

const playMove = (game: GameState, move: Move, now: number, options: Settings) =>
  updateGame(game, { type: 'move', move }, now, options)

/** Deals the next word, and starts its clock. A running round is never left, so no word can be skipped. */
function dealNext(game: GameState, now: number, options: Settings): GameState {
  if (isPlaying(game)) return game
  return updateGame(updateGame(game, { type: 'deal' }, now, options), { type: 'setClock', running: true }, now, options)
}

const dealShared = (room: Room, now: number): Room =>
  withShared(room, { game: dealNext(room.shared.game, now, room.setup.settings), step: room.shared.step + 1 })

/** Ends the running rounds whose games pass a test, as lost for lack of time. */
export function stopRounds(room: Room, now: number, shouldStop: (game: GameState) => boolean = isPlaying): Room {
  function stop<Owner extends { game: GameState }>(owner: Owner, options: Settings): Owner {
    if (!shouldStop(owner.game)) return owner
    return { ...owner, game: playMove(owner.game, { type: 'surrender', reason: 'timeout' }, now, options) }
  }
  const options = playerOptions(room.setup)
  const players = room.players.map((player) => stop(player, options))
  return { ...room, shared: stop(room.shared, room.setup.settings), players }
}

/** Ends the round of a race once every player has finished it. */
export function stopIfAllDone(room: Room, now: number): Room {
  if (room.setup.settings.mode !== 'race' || !isPlaying(room.shared.game)) return room
  const players = activePlayers(room)
  return players.length > 0 && players.every(({ game }) => isRoundOver(game)) ? stopRounds(room, now) : room
}

const solo: Mode = {
  enter: (room, player, now) => (player.game.state.round ? room : solo.play(room, player, { type: 'newWord' }, now)),
  play(room, player, move, now) {
    const { settings } = room.setup
    const game =
      move.type === 'newWord' ? dealNext(player.game, now, settings) : playMove(player.game, move, now, settings)
    return withPlayer(room, { ...player, game, points: game.state.wins })
  },
  next: (room) => room,
}

const race: Mode = {
  /** A late player gets the running word, and only the time that the others have left. */
  enter(room, player, now) {
    const { game: dealer } = room.shared
    if (!isPlaying(dealer) || player.racedRound === dealer.round) return room
    const word = dealer.state.round!.secret
    const game = updateGame(player.game, { type: 'deal', word }, now, playerOptions(room.setup))
    return withPlayer(room, { ...player, game: { ...game, clock: dealer.clock }, racedRound: dealer.round })
  },
  play(room, player, move, now) {
    if (move.type === 'newWord' || !isPlaying(player.game)) return room
    const game = playMove(player.game, move, now, playerOptions(room.setup))
    const { status, lives } = getView(game.state)
    if (status !== 'won') return withPlayer(room, { ...player, game })

    const faster = activePlayers(room).filter((other) => getView(other.game.state).status === 'won').length
    const forSpeed = Math.max(0, POINTS_FOR_FIRST - POINTS_LESS_PER_PLACE * faster)
    return withPlayer(room, { ...player, game, points: player.points + lives * POINTS_PER_LIFE + forSpeed })
  },
  next(room, now) {
    const dealt = dealShared(stopRounds(room, now), now)
    return activePlayers(dealt).reduce((entered, player) => race.enter(entered, player, now), dealt)
  },
}

function passTurn(room: Room): Room {
  const next = playerFrom(room, (playerInTurn(room)?.number ?? 0) + 1)
  return withShared(room, { turn: next?.number ?? 1, step: room.shared.step + 1 })
}

const turns: Mode = {
  enter: (room) => room,
  play(room, player, move, now) {
    // The word belongs to everyone, so no single player can give it up.
    if (move.type === 'newWord' || move.type === 'surrender' || playerInTurn(room) !== player) return room
    const game = playMove(room.shared.game, move, now, room.setup.settings)
    const points = scoreTurn(getView(room.shared.game.state), getView(game.state))
    if (points === undefined) return room
    return passTurn(withShared(withPlayer(room, { ...player, points: player.points + points }), { game }))
  },
  next: (room, now) => (isPlaying(room.shared.game) ? passTurn(room) : dealShared(room, now)),
}

const MODES = { solo, race, turns }

export const modeOf = ({ setup }: Room): Mode => MODES[setup.settings.mode]
