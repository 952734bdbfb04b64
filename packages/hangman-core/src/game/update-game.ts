// Every change to a game, as one pure function. It has no timer, storage or callback, so it also runs on a server.
import { hangmanReducer } from '../rules/reducer.js'
import { toWord } from '../rules/word.js'
import { noWords } from '../sources/from-list.js'
import type { Action, HangmanState, Move, WordInput } from '../types.js'
import { findEntry, haveSamePlainFields, noPlayableWord, wordAt, type Entry } from './entries.js'
import {
  entriesLeft,
  isFinished,
  isLesson,
  isPlaying,
  isRoundOver,
  isRunning,
  isUntouched,
  lostIn,
  newGame,
  playsEachOnce,
  resultsOf,
  seedOf,
  timeLeft,
  type Clock,
  type GameState,
} from './game-state.js'
import { isSameJson } from '../memoize.js'
import { checkOptions, listOf, rulesOf, timeLimitOf, type Settings } from './options.js'

/** What can happen to a game. */
export type GameEvent =
  | { type: 'move'; move: Move }
  /** Deals the given word, the one that a source returned, or else the next entry. The round's clock is stopped. */
  | { type: 'deal'; word?: WordInput; isFromSource?: boolean }
  | { type: 'replayLost' }
  | { type: 'restart'; randomSeed: number }
  | { type: 'setClock'; running: boolean }
  /** Only time has passed. */
  | { type: 'tick' }
  /** The options may have changed. This may cancel the round, and the game then needs a `deal`. */
  | { type: 'options'; dealsDifferently: boolean }

/** Runs the game's reducer. */
export const reduce = (state: HangmanState, action: Action, { reducer = hangmanReducer }: Settings): HangmanState =>
  reducer(state, action)

/** The clock from `now` on, running or stopped. */
function setClock(clock: Clock, running: boolean, now: number): Clock {
  const left = timeLeft(clock, now)
  return running ? { left, runningSince: now } : { left }
}

function play(game: GameState, move: Move, now: number, options: Settings): GameState {
  const state = reduce(game.state, move, options)
  if (state === game.state) return game
  const next = { ...game, state }
  return game.clock ? { ...next, clock: setClock(game.clock, isRunning(game.clock) && isPlaying(next), now) } : next
}

function loseIfTimeIsUp(game: GameState, now: number, options: Settings): GameState {
  const isUp = isRunning(game.clock) && timeLimitOf(options) !== undefined && timeLeft(game.clock, now) === 0
  return isUp ? play(game, { type: 'surrender', reason: 'timeout' }, now, options) : game
}

/** Whether a new word may be dealt. A paused player cannot leave a round that has a move. */
export const canDeal = (game: GameState, options: Settings): boolean =>
  !isFinished(game, options) && !(options.paused && isPlaying(game) && !isUntouched(game))

/** Cancels a round that has no moves. */
function cancelRound(game: GameState): GameState {
  const state = { ...game.state, round: null, dealt: game.state.dealt - 1 }
  return { ...game, state, entry: undefined, clock: undefined, replacements: game.replacements + 1 }
}

/** The entry that a deal uses up. Unless a word is given, it throws if there is none. */
function entryToDeal(game: GameState, given: WordInput | undefined, options: Settings): Entry | undefined {
  const isGiven = given !== undefined
  if (!isGiven && game.pass === 0 && !Array.isArray(options.words)) throw noWords('Use an array of words.')
  if (!playsEachOnce(game, options)) {
    return isGiven ? undefined : { word: wordAt(game.state.dealt, seedOf(game, options), options) }
  }
  const entry = entriesLeft(isUntouched(game) ? cancelRound(game) : game, options).next(isGiven ? toWord(given) : given)
  // A replay deals from the results, whose fields may be outdated.
  if (entry) return game.pass > 0 ? { ...entry, word: findEntry(entry, options) ?? entry.word } : entry
  // In the last round there is no next entry. Leaving that round finishes the game, so any word will do.
  if (isPlaying(game)) return { word: game.state.round!.secret }
  if (!isGiven) throw noPlayableWord(options)
  return undefined
}

/** Moves a finished round to the results, before the next one is dealt. */
function closeRound(game: GameState, options: Settings): GameState {
  if (!isRoundOver(game)) return game
  const next = { ...game, round: game.round + 1 }
  if (!isLesson(game, options)) return next
  const usedEntries = game.entry ? [...game.usedEntries, game.entry] : game.usedEntries
  return { ...next, usedEntries, earlier: resultsOf(game, options) }
}

function deal(game: GameState, event: GameEvent & { type: 'deal' }, now: number, options: Settings): GameState {
  const { word, isFromSource } = event
  const isFromList = word === undefined && !isFromSource
  if (!canDeal(game, options) || (isFromList && isUntouched(game) && playsEachOnce(game, options))) return game
  const error = checkOptions(options)
  if (error) throw error

  const entry = isFromSource ? { word: toWord(word!) } : entryToDeal(game, word, options)
  const state = reduce(game.state, { type: 'newWord', word: word ?? entry!.word, ...rulesOf(options) }, options)
  // If the reducer counts the abandoned round as a loss, surrender it first, so that it has a result.
  const left = state.losses > game.state.losses ? play(game, { type: 'surrender' }, now, options) : game
  if (isFinished(left, options)) return left

  const limit = timeLimitOf(options)
  const clock = limit === undefined ? undefined : { left: limit }
  return { ...closeRound(left, options), state, entry, isGiven: !isFromList && !isFromSource, clock }
}

function replayLost(game: GameState, now: number, options: Settings): GameState {
  const earlier = resultsOf(game, options)
  if (!isFinished(game, options) || lostIn(game.pass, earlier).length === 0) return game
  const state = { ...game.state, round: null }
  const newPass = { pass: game.pass + 1, round: 1, entry: undefined, usedEntries: [], hasFinished: false }
  return deal({ ...game, ...newPass, state, earlier }, { type: 'deal' }, now, options)
}

/**
 * Updates the latest round after the options change. A round with no moves is cancelled if its word was removed from
 * the lesson. A game's first round with no moves is also cancelled in an endless game, and when the rules or the order
 * change. Any other round keeps its word, and gets the entry's current fields.
 */
function followOptions(game: GameState, dealsDifferently: boolean, options: Settings): GameState {
  const { state, entry } = game
  const hasWords = typeof options.words === 'function' || listOf(options).length > 0
  if (!state.round || game.isGiven || !hasWords) return game

  const current = entry && findEntry(entry, options)
  const hasLeft = entry !== undefined && current === undefined && Array.isArray(options.words)
  const isOutdated = state.dealt === 1 ? hasLeft || dealsDifferently : hasLeft && isLesson(game, options)
  if (isOutdated && game.pass === 0 && isUntouched(game)) return cancelRound(game)

  // If a custom reducer has replaced the secret, it no longer belongs to the entry.
  if (!current || isSameJson(current, entry.word) || !isSameJson(state.round.secret, entry.word)) return game
  // A result keeps the hint and the id that it was played with.
  if (isRoundOver(game) && !haveSamePlainFields(current, entry.word)) return game
  const round = { ...state.round, secret: current }
  return { ...game, state: { ...state, round }, entry: { ...entry, word: current } }
}

function applyEvent(game: GameState, event: GameEvent, now: number, options: Settings): GameState {
  switch (event.type) {
    case 'move':
      return options.paused ? game : play(game, event.move, now, options)
    case 'deal':
      return deal(game, event, now, options)
    case 'replayLost':
      return replayLost(game, now, options)
    case 'restart':
      return { ...newGame(event.randomSeed), restarts: game.restarts + 1, replacements: game.replacements }
    case 'setClock': {
      const running = event.running && isPlaying(game)
      if (!game.clock || running === isRunning(game.clock)) return game
      return { ...game, clock: setClock(game.clock, running, now) }
    }
    case 'tick':
      return game
    case 'options':
      return followOptions(game, event.dealsDifferently, options)
  }
}

/** Records that the pass has reached its end. */
export const markFinished = (game: GameState, options: Settings): GameState =>
  !game.hasFinished && !options.loading && isFinished(game, options) ? { ...game, hasFinished: true } : game

/**
 * The game after an event. It is the same object if the event changes nothing.
 *
 * @param now - The time, in `Date.now()` milliseconds. A round whose time is up is lost before the event applies.
 * @throws A `HangmanError` if a word cannot be dealt.
 */
export const updateGame = (game: GameState, event: GameEvent, now: number, options: Settings): GameState =>
  markFinished(applyEvent(loseIfTimeIsUp(game, now, options), event, now, options), options)
