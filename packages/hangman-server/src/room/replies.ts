// What a player and a host are sent. Nothing else of a room leaves the server.
import type { HangmanView, Result } from 'hangman-core'
import { isPlaying, resultsOf, timeLeft, viewOf } from 'hangman-core/internal'
import type { GameState, HostReply, NewResults, PlayerReply, Settings } from 'hangman-core/internal'
import type { PlayerReport } from 'hangman-core/remote'
import { activePlayers, gameOf, idOf, isFinished, isOver, isWaitingForOthers, playerInTurn, roundOf } from './room.js'
import type { Player, Room } from './room.js'

/** Stands for a word that the player may not see. */
const HIDDEN_WORD = '?'

function boardOf(game: GameState, options: Settings, showsLostWord: boolean): HangmanView {
  const view = viewOf(game, options)
  if (view.status !== 'lost' || showsLostWord) return view
  const slots = view.slots.map((slot) => (slot.state === 'missed' ? ({ state: 'hidden' } as const) : slot))
  return { ...view, slots, answer: undefined }
}

const withoutLostWord = (result: Result): Result =>
  result.status === 'lost' ? { ...result, word: { word: HIDDEN_WORD } } : result

function finishedRounds(room: Room, player: Player): readonly Result[] {
  const results = resultsOf(...gameOf(room, player))
  return isWaitingForOthers(room, player) ? results.slice(0, -1) : results
}

function newResults(results: readonly Result[], known = 0): NewResults {
  const from = Math.min(known, results.length)
  return { from, added: results.slice(from) }
}

function factsOf({ setup }: Room, code: string, round: number | undefined) {
  const { mode, title, rounds, words } = setup.settings
  const roundId = round === undefined ? undefined : `${code}:${round}`
  return { mode, title, round, roundId, totalRounds: rounds === 'all' ? words.length : rounds }
}

const timeLeftIn = ({ clock }: GameState, now: number) => clock && timeLeft(clock, now)

/** A room as it was read from the database. */
export interface Reading {
  room: Room
  code: string
  version: number
  now: number
}

/** What a player sees. `known` is how many results their client has. */
export function playerReply({ room, code, version, now }: Reading, player: Player, known?: number): PlayerReply {
  const { mode, showAnswers, allowSolve } = room.setup.settings
  const [game, options] = gameOf(room, player)
  const inTurn = playerInTurn(room)
  const { from, added } = newResults(finishedRounds(room, player), known)
  // The points of a test are grades.
  const listed = mode === 'solo' && !showAnswers ? [player] : activePlayers(room)
  const view = {
    ...boardOf(game, options, showAnswers && !isWaitingForOthers(room, player)),
    ...factsOf(room, code, roundOf(room, player)),
    finished: isFinished(room, player),
    canMove: isPlaying(game) && (inTurn ?? player) === player,
    allowSolve,
    turn: inTurn && String(inTurn.number),
    playerId: String(player.number),
    players: listed.map(({ number, name, points }) => ({ id: String(number), name, points })),
  }
  const results = { from, added: showAnswers ? added : added.map(withoutLostWord) }
  return { version, timeLeft: timeLeftIn(game, now), view, results }
}

/** How far each player is, with their results. */
export function reportsOf(room: Room): PlayerReport[] {
  return activePlayers(room).map((player) => {
    const { status, lives, slots } = viewOf(...gameOf(room, player))
    return {
      id: idOf(player),
      name: player.name,
      points: player.points,
      results: finishedRounds(room, player),
      round: roundOf(room, player),
      status,
      lives,
      found: slots.filter(({ state }) => state === 'found').length,
      letters: slots.filter(({ state }) => state !== 'given').length,
      finished: isFinished(room, player),
    }
  })
}

/** What the host sees. `known` is how many results the client has of each player. */
export function hostReply({ room, code, version, now }: Reading, known: ReadonlyMap<string, number>): HostReply {
  const { settings, expiresAt } = room.setup
  const { game, step, locked } = room.shared
  const inTurn = playerInTurn(room)
  const view = {
    // This board is shown to the class, so it keeps the same secrets as a player's.
    ...boardOf(game, settings, settings.showAnswers),
    ...factsOf(room, code, game.state.round ? game.round : undefined),
    finished: isOver(room),
    turn: inTurn && idOf(inTurn),
    locked,
    expiresAt,
  }
  const players = reportsOf(room).map((each) => ({ ...each, results: newResults(each.results, known.get(each.id)) }))
  return { version, timeLeft: timeLeftIn(game, now), view, players, step }
}
