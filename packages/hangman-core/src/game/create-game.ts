import type { Action, Word, WordInput } from '../types.js'
import { createAutosave, type Autosave } from './autosave.js'
import { callSafely } from './callbacks.js'
import { isAnotherGame } from './options.js'
import { Session } from './session.js'
import { createSnapshots } from './snapshot.js'
import { createTimekeeper } from './timekeeper.js'
import type { Game, GameOptions } from './types.js'

/** The word that `newWord` was given. As an event handler it is given an event, which is none. */
const wordIn = (value: unknown): WordInput | undefined =>
  value == null || typeof Object(value).preventDefault === 'function' ? undefined : (value as WordInput)

/**
 * Runs a game: it deals the words, keeps the results, the clock and the save, and calls back. It never throws for a
 * bad word, rule or source: the snapshot has the `error`.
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
export function createGame(initialOptions: GameOptions = {}): Game {
  const session = new Session(initialOptions, act)
  const timekeeper = createTimekeeper(session, act)
  const takeSnapshot = createSnapshots()
  const listeners = new Set<() => void>()
  let autosave: Autosave | undefined
  let stopListening: (() => void) | undefined
  let wasEverStarted = false

  session.dealFirst()
  let snapshot = takeSnapshot(session, true)

  /** Every change goes through here. The game catches up with other tabs and the time, changes, and tells everyone. */
  function act(change?: () => void): void {
    try {
      autosave?.read()
      timekeeper.update()
      change?.()
    } finally {
      timekeeper.update()
      autosave?.write()
      publish()
    }
  }

  function publish(): void {
    const before = snapshot
    snapshot = takeSnapshot(session, autosave?.isStored() ?? true)
    if (snapshot !== before) for (const listener of Array.from(listeners)) callSafely(listener)
    if (wasEverStarted) session.callbacks.flush()
  }

  /** Moves to the save that the options name, and says whether it held a game. */
  function openSave(): boolean {
    const { storageKey } = session.options
    autosave = storageKey ? createAutosave(session, storageKey) : undefined
    return autosave?.read() ?? false
  }

  function listenWhileStarted(): void {
    stopListening?.()
    stopListening = session.isStarted ? autosave?.subscribe(act) : undefined
  }

  function start(): void {
    if (session.isStarted) return
    // A word that was dealt ahead of the start gives way to a save, unannounced.
    if (!wasEverStarted && openSave()) session.callbacks.clear()
    wasEverStarted = true
    session.start()
    listenWhileStarted()
  }

  function stop(): void {
    session.stop()
    listenWhileStarted()
  }

  /** Puts the game away with its clock stopped, for a return to it. */
  function leaveGame(): void {
    const wasStarted = session.isStarted
    session.stop()
    timekeeper.update()
    autosave?.write()
    session.reset()
    session.isStarted = wasStarted
    if (!wasEverStarted) session.callbacks.clear()
  }

  function setOptions(options: GameOptions): void {
    const before = session.options
    const isAnother = isAnotherGame(before, options)
    if (isAnother) leaveGame()
    session.setOptions(options)
    if (wasEverStarted && (isAnother || options.storageKey !== before.storageKey)) {
      openSave()
      listenWhileStarted()
    }
    session.dealFirst()
  }

  const dispatch = (action: Action) =>
    act(() => (action?.type === 'newWord' ? session.deal(action.word) : session.play(action)))

  return {
    start: () => act(start),
    stop: () => act(stop),
    setOptions: (options) => act(() => setOptions(options)),
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    getTimeLeft: () => timekeeper.getTimeLeft(),
    guess: (letter) => dispatch({ type: 'guess', letter }),
    solve: (word) => dispatch({ type: 'solve', word }),
    reveal: () => dispatch({ type: 'reveal' }),
    surrender: () => dispatch({ type: 'surrender' }),
    dispatch: (move) => dispatch(move as Action),
    newWord: (word) => act(() => session.deal(wordIn(word))),
    replayLost: () => act(() => session.replayLost()),
    restart: () => act(() => session.restart()),
  }
}
