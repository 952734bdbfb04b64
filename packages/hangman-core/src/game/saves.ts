import { isAhead, type GameState } from './game-state.js'
import { fromSave } from './save-format.js'
import { createSaveQueue } from './save-queue.js'
import { openStoredGame, type StoredGame } from './stored-game.js'
import type { GameOptions } from './types.js'

/**
 * Restores a game from `initialSave` or the storage, and saves it to the storage and `onSave`.
 *
 * @param onChange - Called when `isSaved` may have changed.
 */
export function createSaves(getOptions: () => GameOptions, onChange: () => void) {
  const queue = createSaveQueue(onChange)
  let initialSave: 'unread' | 'used' | 'unused' = 'unread'
  let stored: StoredGame | undefined

  /**
   * If the saved timer is running, the page was closed abruptly. With `pauseWhenAway`, the time since then does not
   * count.
   */
  function resume(saved: GameState): GameState {
    const { clock } = saved
    return getOptions().pauseWhenAway && clock ? { ...saved, clock: { left: clock.left } } : saved
  }

  return {
    /** The game in `initialSave`. It is read once for each lesson, and may still be given until the game starts. */
    readInitial(hasStarted: boolean): GameState | undefined {
      if (initialSave !== 'unread' || (!hasStarted && !getOptions().initialSave)) return undefined
      const saved = fromSave(getOptions().initialSave, getOptions())
      initialSave = saved ? 'used' : 'unused'
      return saved && queue.skip(resume(saved))
    },
    usesInitial: () => initialSave === 'used',

    /** Opens the storage if it is not open yet. Returns the stored game, unless `initialSave` has more progress. */
    openStorage(game: GameState): GameState | undefined {
      const { storageKey } = getOptions()
      if (stored || !storageKey) return undefined
      stored = openStoredGame(storageKey, getOptions)
      const saved = stored.read(game)
      return saved && (initialSave !== 'used' || isAhead(saved, game)) ? resume(saved) : undefined
    },
    /** The storage, once it is open. */
    getStored: () => stored,

    /** Writes the game to the storage. Returns whether `send` has something new for `onSave`. */
    write(game: GameState, retry: boolean): boolean {
      stored?.write(game, retry)
      return queue.add(game, getOptions())
    },
    send: queue.send,
    setRetrying: (isOn: boolean) => queue.setRetrying(isOn),
    isSaved: () => queue.isSaved() && (stored?.isSaved() ?? true),

    /** Closes the saves of this lesson. Its unsent save is still sent. */
    close(): void {
      queue.leaveLesson()
      initialSave = 'unread'
      stored = undefined
    },
  }
}
