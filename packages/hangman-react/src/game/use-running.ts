import type { Game, GameOptions, Word } from 'hangman-core'
import { useEffect, useRef, useState } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'

/** Runs a game with the latest options for as long as the component is mounted. */
export function useRunning<W extends Word>(game: Game<W>, options: GameOptions<W>): void {
  const [, showOpening] = useState(game.getSnapshot)
  const isMounted = useRef(false)

  useBeforePaint(() => game.setOptions(options))
  useBeforePaint(() => {
    game.start()
    // React subscribes only after the paint, which would show an empty board for a frame before the saved game.
    showOpening(game.getSnapshot())
  }, [game])
  useEffect(() => {
    isMounted.current = true
    return () => {
      isMounted.current = false
      // StrictMode mounts again at once, and should not cost a second request.
      queueMicrotask(() => {
        if (!isMounted.current) game.stop()
      })
    }
  }, [game])
}
