import { useHangman } from 'hangman-react'
import { useMemo } from 'react'
import type { OpenedGame } from '../../game/link/code.js'
import { optionsOf } from '../../game/link/game.js'
import { storageIn, useStore } from '../../storage/store.js'
import { fromMoves } from './from-moves.js'
import { progressOf, progressStore, withProgress, type Progress } from './progress.js'

/** A pupil's way through a link's game, kept across reloads and tabs. */
export function useLesson(opened: OpenedGame) {
  const { game: link, id } = opened
  const options = useMemo(() => optionsOf(link), [link])
  const stored = progressOf(useStore(progressStore), id)
  const migrated = useMemo(() => stored.moves && fromMoves(stored.moves, options), [stored.moves, options])
  const change = (changes: Partial<Progress>) =>
    progressStore.update((all) => withProgress(all, id, { ...migrated, ...changes }))

  const game = useHangman({
    ...options,
    storageKey: id,
    storage: storageIn(
      progressStore,
      (all) => progressOf(all, id).game ?? migrated?.game,
      (all, saved) => withProgress(all, id, { game: saved, atSummary: false, moves: undefined }),
    ),
  })

  return {
    opened,
    link,
    game,
    name: stored.name,
    atSummary: Boolean((migrated ?? stored).atSummary),
    goToSummary: () => change({ atSummary: true }),
    rename: (name: string) => change({ name }),
    restart: () => {
      game.restart()
      progressStore.update((all) => withProgress(all, id, { name: '' }))
    },
  }
}

/** How a pupil stands, and what they can do. */
export type Lesson = ReturnType<typeof useLesson>
