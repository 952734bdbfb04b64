import { fieldsOf } from '../fields.js'
import { createSave, storageOr, type SaveStorage } from '../save.js'
import { isRunning } from './clock.js'
import { readStanding, writeStanding } from './save-format.js'
import type { Session } from './session.js'
import type { Standing } from './standing.js'

/** Keeps a session and its save in step. */
export interface Autosave {
  /** Takes over what was saved elsewhere, so that no tab writes over another's moves. It says whether there was any. */
  read: () => boolean
  /** Saves the session, if it has changed. */
  write: () => void
  isStored: () => boolean
  /** Calls back when another tab has saved. It gives the function that stops. */
  subscribe: (listener: () => void) => () => void
}

/** Whether a standing differs from a saved one only in that its clock was stopped. */
const isOnlyStopped = (standing: Standing, saved: Standing): boolean =>
  standing.state === saved.state && !isRunning(standing.clock)

/** Ties a session to the save under a key. */
export function createAutosave(session: Session, key: string): Autosave {
  /** What was last read or written. */
  let known: Standing | undefined
  let isFromOtherTab = false
  let holdsLesson = false
  // Looked up each time, since an inline `storage` is a new object with every render.
  const storage: SaveStorage = {
    getItem: (name) => storageOr(session.options.storage).getItem(name),
    setItem: (name, text) => storageOr(session.options.storage).setItem(name, text),
  }
  const save = createSave<Standing | undefined>({
    key,
    storage,
    read(fields) {
      holdsLesson = fieldsOf(fields.$game).gameId !== undefined
      return readStanding(fields, session.options)
    },
    write: (standing) => (standing ? writeStanding(standing, session.options) : {}),
  })

  /** Whether the host may still be loading the lesson that is saved, which must not be replaced by mere waiting. */
  function mayBeWaiting({ state: { round, dealt } }: Standing): boolean {
    if (!round) return true
    return holdsLesson && session.options.gameId == null && dealt === 1 && round.moves.length === 0
  }

  return {
    read() {
      const saved = save.get()
      if (!saved || saved === known) return false
      isFromOtherTab = known !== undefined
      known = saved
      session.moveTo(saved)
      return true
    },
    write() {
      const { standing } = session
      if (standing === known) return
      if (!known && mayBeWaiting(standing)) return
      // A paused tab and a running one would start and stop each other's clock without end.
      if (known && isFromOtherTab && isOnlyStopped(standing, known)) return
      isFromOtherTab = false
      known = standing
      save.update(() => standing)
    },
    isStored: save.isStored,
    subscribe: (listener) =>
      save.subscribe(() => {
        if (save.get() !== known) listener()
      }),
  }
}
