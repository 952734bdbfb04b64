import { useHangman } from 'hangman-react'
import { useMemo } from 'react'
import type { OpenedGame } from '../../game/link/code.js'
import { optionsOf } from '../../game/link/game.js'
import { useIsBusy } from '../../game/use-is-busy.js'
import { siteStorage } from '../../storage/site-storage.js'
import { storageKey, useStore } from '../../storage/store.js'
import { fromMoves } from './from-moves.js'
import { changeProgress, gameSaveName, progressOf, progressStore, type Progress } from './progress.js'

/** A pupil's way through a link's game, kept across reloads and tabs. */
export function useLesson(opened: OpenedGame) {
  const { game: link, id } = opened
  const options = useMemo(() => optionsOf(link), [link])
  const stored = progressOf(useStore(progressStore), id)
  const migrated = useMemo(() => stored.moves && fromMoves(stored.moves, options), [stored.moves, options])
  const progress = { ...stored, ...migrated }
  const change = (changes: Partial<Progress>) => changeProgress(id, { ...migrated, ...changes })
  const isBusy = useIsBusy()

  const game = useHangman({
    ...options,
    paused: isBusy && options.timeLimitMs !== undefined,
    storage: siteStorage,
    storageKey: storageKey(gameSaveName(id)),
    initialSave: progress.game,
    onRoundStart: () => change({ atSummary: false }),
  })

  return {
    opened,
    link,
    game,
    name: progress.name,
    atSummary: Boolean(progress.atSummary) && game.finished,
    goToSummary: () => change({ atSummary: true }),
    rename: (name: string) => change({ name }),
    restart: () => {
      game.restart()
      change({ name: '' })
    },
  }
}

/** A pupil's game, and what they can do with it. */
export type Lesson = ReturnType<typeof useLesson>
