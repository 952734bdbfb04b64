import type { Game, GameActions, GameOptions, Word } from 'hangman-core'
import { useEffect, useInsertionEffect, useRef, useState } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'

/**
 * Hands a game its options in two steps. A child's layout effect may act on the game before its parent's has run, and
 * must meet the new options; but the only effect that is early enough for that may not cause a render.
 */
function createHandover<W extends Word>(game: Game<W>) {
  const { start, stop, setOptions, subscribe, getSnapshot, getTimeLeft, ...changes } = game
  let offered: GameOptions<W> | undefined

  function apply(): void {
    const options = offered
    offered = undefined
    if (options) setOptions(options)
  }

  const afterApplying = (change: (value: never) => unknown) => (value: never) => {
    apply()
    return change(value)
  }
  const entries = Object.entries(changes).map(([name, change]) => [name, afterApplying(change)])
  const actions: GameActions = { ...Object.fromEntries(entries), getTimeLeft }
  return { actions, apply, offer: (options: GameOptions<W>) => void (offered = options) }
}

/** Runs a game with the latest options for as long as the component is mounted, and gives its actions. */
export function useRunning<W extends Word>(game: Game<W>, options: GameOptions<W>): GameActions {
  const [{ actions, offer, apply }] = useState(() => createHandover(game))
  const [, showOpening] = useState(game.getSnapshot)
  const isMounted = useRef(false)

  useInsertionEffect(() => offer(options))
  useBeforePaint(apply)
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
  return actions
}
