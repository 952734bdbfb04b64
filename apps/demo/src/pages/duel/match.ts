import { getView, hangmanReducer, initialState, restoreState, type Action, type HangmanState } from 'hangman-core'
import { createStore, fieldsOf } from '../../storage/store.js'

/** One of the two players. */
export type Seat = 0 | 1

/** A game for two. Each player has a game of their own, whose wins are their score. */
export interface Match {
  /** Empty until a player gives one. */
  names: readonly [string, string]
  games: readonly [HangmanState, HangmanState]
  /** Who guesses. Until their game has a round, the other is choosing the word. */
  guesser: Seat
}

/** The longest name, in characters. */
export const NAME_LENGTH = 16

/** The other player. */
export const rivalOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0)

/** A match at nil–nil, in which the first player chooses the word. */
export const newMatch = (names: Match['names']): Match => ({ names, games: [initialState, initialState], guesser: 1 })

function withGame(match: Match, seat: Seat, game: HangmanState): Match {
  const [first, second] = match.games
  return { ...match, games: seat === 0 ? [game, second] : [first, game] }
}

/** Puts a finished round away, and swaps the roles. */
export function swapped(match: Match): Match {
  const game = match.games[match.guesser]
  return getView(game).answer
    ? { ...withGame(match, match.guesser, { ...game, round: null }), guesser: rivalOf(match.guesser) }
    : match
}

function readMatch(data: unknown): Match {
  const saved = fieldsOf(data)
  const nameOf = (name: unknown) => (typeof name === 'string' ? name.slice(0, NAME_LENGTH) : '')
  const names = [nameOf(fieldsOf(saved.names)[0]), nameOf(fieldsOf(saved.names)[1])] as const
  try {
    const games = fieldsOf(saved.games)
    return { names, games: [restoreState(games[0]), restoreState(games[1])], guesser: saved.guesser === 0 ? 0 : 1 }
  } catch {
    return newMatch(names)
  }
}

/** The saved match. */
export const matchStore = createStore('duel', readMatch)

/** Applies an action to one player's game in the saved match. */
export const playFor = (seat: Seat, action: Action): void =>
  matchStore.update((match) => withGame(match, seat, hangmanReducer(match.games[seat], action)))
