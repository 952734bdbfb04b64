import { HangmanError, restoreState, type HangmanState, type Seed } from 'hangman-core'

/** One game's place in `localStorage`. No fault of the storage gets out of it. */
export interface Save {
  /** The saved game, if it is sound and has changed since the last read or write. */
  read(): { state: HangmanState; seed?: Seed } | undefined
  write(state: HangmanState, seed: Seed): void
}

/** Opens the place under a key. */
export function openSave(key: string): Save {
  let seen: string | null = null
  let isNewer = false

  return {
    read() {
      try {
        const text = localStorage.getItem(key)
        if (text === seen) return undefined
        seen = text
        isNewer = false
        const state = restoreState(text)
        const { seed }: { seed?: unknown } = JSON.parse(text ?? '')
        return { state, seed: typeof seed === 'string' || typeof seed === 'number' ? seed : undefined }
      } catch (error) {
        if (error instanceof HangmanError) isNewer = error.code === 'newer-save'
        return undefined
      }
    },
    write(state, seed) {
      if (isNewer) return
      try {
        const text = JSON.stringify({ ...state, seed })
        localStorage.setItem(key, text)
        seen = text
      } catch {
        // Full or blocked: the game goes on unsaved.
      }
    },
  }
}
