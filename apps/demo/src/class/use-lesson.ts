import { useEffect, useMemo, useState } from 'react'
import type { OpenedGame } from '../link/code.js'
import { useStore } from '../storage/store.js'
import { createLesson } from './lesson.js'
import { changeProgress, newProgress, progressStore, type Progress } from './progress.js'

/** A pupil's way through a link's game, kept across reloads and tabs. */
export function useLesson({ game, id }: OpenedGame) {
  const rules = useMemo(() => createLesson(game), [game])
  const [fresh] = useState(() => newProgress(id))
  const progress = useStore(progressStore).find((saved) => saved.id === id) ?? fresh
  const change = (step: (before: Progress) => Progress) => changeProgress(fresh, step)

  // Saved before the first move, or a reload would deal another first word.
  useEffect(() => changeProgress(fresh, (before) => ({ ...before })), [fresh])

  return {
    ...rules.standingOf(progress),
    game,
    seed: progress.seed,
    name: progress.name,
    guess: (letter: string) => change((before) => rules.play(before, { type: 'guess', letter })),
    surrender: () => change((before) => rules.play(before, { type: 'surrender' })),
    goOn: () => change((before) => rules.goOn(before)),
    replayLost: () => change((before) => rules.replayLost(before)),
    rename: (name: string) => change((before) => ({ ...before, name })),
    restart: () => change(() => newProgress(id)),
  }
}

/** How a pupil stands, and what they can do. */
export type Lesson = ReturnType<typeof useLesson>
