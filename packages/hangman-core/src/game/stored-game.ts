import type { Fields } from '../fields.js'
import { createSave, readText, storageOr, type SaveStorage } from '../save.js'
import { isAhead, type GameState } from './game-state.js'
import { idOf, type Settings } from './options.js'
import { fromSave, idInSave, toSave } from './save-format.js'

/** A game's save under its `storageKey`, which other tabs may share. */
export type StoredGame = ReturnType<typeof openStoredGame>

/** Opens the save of one game. `getOptions` must return that game's options for as long as the save is in use. */
export function openStoredGame(key: string, getOptions: () => Settings) {
  let writtenText: string | undefined
  // Looked up each time, since an inline `storage` is a new object with every render.
  const storage: SaveStorage = {
    getItem: (name) => storageOr(getOptions().storage).getItem(name),
    setItem: (name, text) => storageOr(getOptions().storage).setItem(name, (writtenText = text)),
  }
  const save = createSave<Fields>({ key, storage, read: (fields) => fields, write: (fields) => fields })
  /** What was last read or written, as fields and as a game. */
  let lastFields: Fields | undefined
  let lastGame: GameState | undefined
  /** Whether the storage has held this game. If it then holds another lesson, that one was opened later. */
  let wasStored = false
  let hasUnsavedChanges = false

  const holdsOtherLesson = (fields: Fields) => 'version' in fields && idInSave(fields) !== idOf(getOptions().gameId)
  const isTakenOver = () => wasStored && holdsOtherLesson(save.get())

  /**
   * Whether the app may still be fetching the stored lesson's `gameId`. If so, that save is overwritten only after a
   * move.
   */
  function mayBeWaiting({ state: { round, dealt } }: GameState): boolean {
    if (!round) return true
    return getOptions().gameId == null && holdsOtherLesson(save.get()) && dealt === 1 && round.moves.length === 0
  }

  return {
    /** The stored game, if it is new since the last read or write. */
    read(game: GameState): GameState | undefined {
      if (save.get() === lastFields) return undefined
      lastFields = save.get()
      const stored = fromSave(lastFields, getOptions())
      if (!stored) return undefined
      wasStored = true
      if (hasUnsavedChanges && isAhead(game, stored)) return undefined
      hasUnsavedChanges = false
      lastGame = stored
      return stored
    },

    /** Stores the game if it has changed. With `retry`, also if the storage refused it before. */
    write(game: GameState, retry: boolean): void {
      if (game === lastGame && !(retry && hasUnsavedChanges)) return
      if (!lastGame && mayBeWaiting(game)) return
      lastGame = game
      hasUnsavedChanges = true
      if (isTakenOver()) return
      save.update(() => (lastFields = { ...toSave(game, getOptions()) }))
      hasUnsavedChanges = !save.isStored()
      wasStored ||= !hasUnsavedChanges
    },

    isSaved: () => !hasUnsavedChanges && save.isStored() && !isTakenOver(),

    /**
     * Whether a new `storage` object has different contents. If not, it is the same inline object from another render.
     */
    isOtherStorage(other: SaveStorage | undefined): boolean {
      if (other === getOptions().storage) return false
      const text = readText(other, key)
      return text !== readText(storage, key) && (text === undefined || text !== writtenText)
    },

    /** Calls back when another tab has saved. It returns the function that unsubscribes. */
    subscribe: (listener: () => void) =>
      save.subscribe(() => {
        if (save.get() !== lastFields) listener()
      }),
  }
}
