import { useCallback, useEffect, useState, type RefObject } from 'react'
import type { BoardGame } from '../part/board-context.js'
import { useBeforePaint } from '../part/use-before-paint.js'

/** A `roundId` without its last part, the count of rounds. It changes when the game restarts or the lesson changes. */
const gameOf = ({ roundId = '' }: BoardGame) => roundId.replace(/:\d+$/, '')

/** Pauses the timer until the player starts the game. While it waits, it returns the function that starts it. */
export function useWaitForStart(game: BoardGame, enabled: boolean | undefined): (() => void) | undefined {
  const { status, pauseTimer } = game
  const id = gameOf(game)
  const [started, setStarted] = useState<string>()
  const isWaiting = enabled && status === 'playing' && started !== id
  if (started !== undefined && started !== id && status !== 'idle') setStarted(undefined)
  useBeforePaint(() => (isWaiting ? pauseTimer?.() : undefined), [isWaiting, pauseTimer])
  const start = useCallback(() => setStarted(id), [id])
  return isWaiting ? start : undefined
}

/** With `pauseWhenAway`, pauses the timer while no part of the board is on screen. */
export function usePauseOutOfView(root: RefObject<HTMLElement | null>, { pauseWhenAway, pauseTimer }: BoardGame): void {
  useEffect(() => {
    // jsdom has no IntersectionObserver.
    if (!pauseWhenAway || !pauseTimer || !root.current || typeof IntersectionObserver === 'undefined') return undefined
    let resume: (() => void) | undefined
    const observer = new IntersectionObserver((entries) => {
      const resumeEarlier = resume
      resume = entries.at(-1)?.isIntersecting ? undefined : pauseTimer()
      resumeEarlier?.()
    })
    observer.observe(root.current)
    return () => {
      observer.disconnect()
      resume?.()
    }
  }, [root, pauseWhenAway, pauseTimer])
}
