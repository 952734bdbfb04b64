// Holds the game's state, and adds the side effects that `updateGame` leaves out: timers, requests, saves and
// callbacks.
import { isPageHidden, watchPage } from '../page.js'
import { MAX_DELAY } from '../timers.js'
import type { Action, Word, WordInput } from '../types.js'
import { callSafely, createCallbacks } from './callbacks.js'
import { isRunning, newGame, seedOf, timeLeft, type GameState } from './game-state.js'
import {
  checkOptions,
  dealsDifferently,
  hasFixedOrder,
  isAnotherGame,
  rulesOf,
  timeLimitOf,
  withStableValues,
} from './options.js'
import { createSaves } from './saves.js'
import { isSameSnapshot, snapshotOf } from './snapshot.js'
import type { Game, GameOptions, GameSnapshot } from './types.js'
import { canDeal, updateGame, type GameEvent } from './update-game.js'
import { createWordRequest } from './word-request.js'

/** Prevents an endless render loop when the options are random on every render. */
const MOST_CHANGES_TO_A_ROUND = 25

/** Ignores the event that `onClick={newWord}` passes. */
const wordIn = (value: unknown): WordInput | undefined =>
  value == null || typeof Object(value).preventDefault === 'function' ? undefined : (value as WordInput)

/**
 * Creates a game. It deals the words, runs the timer, keeps the results, saves, and calls your callbacks. It never
 * throws for an invalid word, option or source: it sets `error` on the snapshot.
 *
 * @example
 * ```ts
 * const game = createGame({ words: ['owl', 'polar bear'], rounds: 'all' })
 * game.subscribe(() => console.log(game.getSnapshot().slots))
 * game.start()
 * game.guess('o')
 * ```
 */
export function createGame<W extends Word = Word>(options?: GameOptions<W>): Game<W>
export function createGame(givenOptions: GameOptions = {}): Game {
  let options = withStableValues(givenOptions)
  let game = newGame(Math.random())
  let phase: 'new' | 'started' | 'stopped' = 'new'
  /** The time of the change in progress. */
  let now = Date.now()
  /** Whether this tab runs the timer. A paused tab must not stop a timer that another tab has started since. */
  let ownsClock = false
  let timer: ReturnType<typeof setTimeout> | undefined
  let unsubscribes: ((() => void) | undefined)[] = []
  let changesToRound = { round: '', count: 0 }
  let lastGivenWord: WordInput | undefined
  const timerPauses = new Set<object>()
  const listeners = new Set<() => void>()
  const callbacks = createCallbacks(() => options)
  const request = createWordRequest(act)
  const saves = createSaves(() => options, publish)

  prepare()
  let snapshot = takeSnapshot()

  // Changing and publishing

  /**
   * Every change goes through here. It syncs with other tabs and the time, applies the change, saves, and calls
   * listeners.
   */
  function act(change?: () => void, { retrySave = true } = {}): void {
    now = Date.now()
    // The host may have changed its array in place.
    options = withStableValues(givenOptions, options)
    try {
      if (phase !== 'new' && !options.loading) {
        const fromOtherTab = saves.getStored()?.read(game)
        if (fromOtherTab) replaceGame(fromOtherTab)
        apply({ type: 'tick' })
      }
      change?.()
    } finally {
      updateClock()
      if (!options.loading) save(retrySave)
      publish()
      if (phase !== 'new') callbacks.flush()
    }
  }

  function apply(event: GameEvent): void {
    const before = game
    game = updateGame(game, event, now, options)
    if (game === before) return
    const isOnlyRefreshed = event.type === 'options' && game.state.round
    if (game.state !== before.state && !isOnlyRefreshed) request.reset()
    callbacks.add(event, before, game)
  }

  function replaceGame(next: GameState): void {
    game = next
    request.reset()
    // A word that was dealt before `start()` is dropped without a callback.
    if (phase === 'new') callbacks.clear()
  }

  function isLoading(): boolean {
    return Boolean(options.loading) || request.getStatus().type === 'loading'
  }

  function takeSnapshot(): GameSnapshot {
    const status = request.getStatus()
    return {
      ...snapshotOf(game, options),
      loading: isLoading(),
      error: status.type === 'failed' && !options.loading ? status.error : undefined,
      saved: saves.isSaved(),
    }
  }

  function publish(): void {
    const next = takeSnapshot()
    if (isSameSnapshot(snapshot, next)) return
    snapshot = next
    for (const listener of Array.from(listeners)) callSafely(listener)
  }

  // The clock

  function updateClock(): void {
    clearTimeout(timer)
    if (phase === 'new') return
    const isAway = timerPauses.size > 0 || (options.pauseWhenAway && isPageHidden())
    const canMove = phase === 'started' && !options.paused && !isLoading() && !isAway
    const running = canMove && timeLimitOf(options) !== undefined
    if (running || ownsClock) apply({ type: 'setClock', running })
    ownsClock = running
    const left = running && isRunning(game.clock) ? timeLeft(game.clock, now) : 0
    if (left > 0) timer = setTimeout(() => act(), Math.min(left, MAX_DELAY))
  }

  function pauseTimer(): () => void {
    const pause = {}
    act(() => timerPauses.add(pause))
    return () => act(() => timerPauses.delete(pause))
  }

  function getTimeLeft(): number | undefined {
    const limit = timeLimitOf(options)
    if (limit === undefined || !game.state.round) return limit
    return game.clock && timeLeft(game.clock, Date.now())
  }

  // Dealing

  function deal(word?: WordInput): void {
    const { words } = options
    lastGivenWord = word
    const isFromWords = word === undefined && game.pass === 0
    if (options.loading || !canDeal(game, options) || (isFromWords && words == null)) return
    if (!isFromWords || typeof words !== 'function' || checkOptions(options)) {
      return request.attempt(() => apply({ type: 'deal', word }))
    }
    if (phase !== 'started') return request.reset('deferred')
    const params = { index: game.state.dealt, alphabet: rulesOf(options).alphabet, seed: seedOf(game, options) }
    request.ask(words, params, (answer) => apply({ type: 'deal', word: answer, isFromSource: true }))
  }

  function needsDeal(): boolean {
    if (phase !== 'started') return !game.state.round && hasFixedOrder(options)
    const status = request.getStatus()
    if (status.type === 'deferred') return true
    // After a source fails, only `newWord()` retries. Otherwise every render would.
    const isSourceBusy = status.type === 'loading' || (status.type === 'failed' && status.isFromSource)
    return !game.state.round && !(isSourceBusy && typeof options.words === 'function')
  }

  function deferRequest(): void {
    if (request.getStatus().type === 'loading') request.reset('deferred')
  }

  function followOptions(before: GameOptions): void {
    const round = `${game.restarts}:${game.state.dealt}`
    if (game.state.round && changesToRound.round !== round) changesToRound = { round, count: 0 }
    if (changesToRound.count >= MOST_CHANGES_TO_A_ROUND) return
    const { state } = game
    apply({ type: 'options', dealsDifferently: dealsDifferently(before, options) })
    if (game.state !== state) changesToRound.count++
    if (phase === 'new' && !game.state.round) callbacks.clear()
  }

  /**
   * Prepares the game for the current options: restores a save, updates the round, and deals a word if there is none.
   */
  function prepare(before = options): void {
    if (options.loading) return deferRequest()
    restore(saves.readInitial(phase !== 'new'))
    if (phase !== 'new') openStorage()
    // Do not change a restored game until the storage is read: the stored game may have more progress.
    if (phase === 'new' && saves.usesInitial()) return
    followOptions(before)
    if (phase === 'started') callbacks.addSkips()
    if (needsDeal()) deal()
  }

  // Saving

  function restore(saved: GameState | undefined): void {
    if (!saved) return
    replaceGame(saved)
    ownsClock = true
  }

  function save(retry: boolean): void {
    if (phase !== 'new' && saves.write(game, retry)) callbacks.push(saves.send)
  }

  // The life cycle

  /** Listens to other tabs and to the tab's visibility, for as long as the game is started. */
  function listen(): void {
    for (const unsubscribe of unsubscribes) unsubscribe?.()
    const catchUp = () => act()
    unsubscribes = phase === 'started' ? [saves.getStored()?.subscribe(catchUp), watchPage(catchUp)] : []
  }

  function openStorage(): void {
    const before = saves.getStored()
    restore(saves.openStorage(game))
    if (saves.getStored() !== before) listen()
  }

  function setPhase(next: 'started' | 'stopped'): void {
    phase = next
    listen()
    callbacks.push(() => saves.setRetrying(phase === 'started'))
  }

  function start(): void {
    if (phase === 'started') return
    if (!options.loading) openStorage()
    setPhase('started')
    prepare()
  }

  function stop(): void {
    if (phase !== 'started') return
    setPhase('stopped')
    deferRequest()
  }

  function restart(): void {
    if (options.loading) return
    apply({ type: 'restart', randomSeed: Math.random() })
    request.reset()
    callbacks.forgetSkips()
    prepare()
  }

  /** Stops the timer, saves the game, and resets everything for another game. */
  function leaveGame(): void {
    if (ownsClock) apply({ type: 'setClock', running: false })
    save(true)
    saves.close()
    replaceGame({ ...newGame(Math.random()), replacements: game.restarts + game.replacements + 1 })
    callbacks.forgetSkips()
    changesToRound = { round: '', count: 0 }
    listen()
  }

  function setOptions(next: GameOptions): void {
    const before = options
    const isAnother = isAnotherGame(before, next) || saves.getStored()?.isOtherStorage(next.storage)
    if (isAnother) leaveGame()
    givenOptions = next
    options = withStableValues(next, before)
    prepare(isAnother ? options : before)
  }

  const dispatch = (action: Action) =>
    act(() => {
      if (action?.type === 'newWord') deal(action.word)
      else if (!isLoading()) apply({ type: 'move', move: action })
    })

  return {
    start: () => act(start),
    stop: () => act(stop, { retrySave: false }),
    // Do not retry the save here. If the app renders again when its storage fails, that would loop forever.
    setOptions: (next) => act(() => setOptions(next), { retrySave: false }),
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    getTimeLeft,
    pauseTimer,
    retry: () => act(() => request.getStatus().type === 'failed' && deal(lastGivenWord)),
    guess: (letter) => dispatch({ type: 'guess', letter }),
    solve: (word) => dispatch({ type: 'solve', word }),
    reveal: () => dispatch({ type: 'reveal' }),
    surrender: () => dispatch({ type: 'surrender' }),
    dispatch: (move) => dispatch(move as Action),
    newWord: (word) => act(() => deal(wordIn(word))),
    replayLost: () => act(() => isLoading() || request.attempt(() => apply({ type: 'replayLost' }))),
    restart: () => act(restart),
  }
}
