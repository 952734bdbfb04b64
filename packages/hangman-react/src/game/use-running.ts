import type { Game, GameActions, GameOptions, Word } from 'hangman-core'
import { useEffect, useInsertionEffect, useRef, useState } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'

/**
 * Passes new options to a game in two steps. A child's layout effect runs before its parent's, and may call an action
 * that needs the new options. Only an insertion effect runs early enough, but it must not cause a render. So it only
 * stores the options, and they are applied later.
 */
function createOptionsBuffer<W extends Word>(game: Game<W>) {
  const { start, stop, setOptions, subscribe, getSnapshot, getTimeLeft, ...changes } = game
  let pending: GameOptions<W> | undefined

  function apply(): void {
    const options = pending
    pending = undefined
    if (options) setOptions(options)
  }

  const afterApplying = (change: (value: never) => unknown) => (value: never) => {
    apply()
    return change(value)
  }
  const entries = Object.entries(changes).map(([name, change]) => [name, afterApplying(change)])
  const actions: GameActions = { ...Object.fromEntries(entries), getTimeLeft }
  return { actions, apply, setPending: (options: GameOptions<W>) => void (pending = options) }
}

/** Runs a game with the latest options while the component is mounted. Returns its actions. */
export function useRunning<W extends Word>(game: Game<W>, options: GameOptions<W>): GameActions {
  const [{ actions, setPending, apply }] = useState(() => createOptionsBuffer(game))
  const [, forceRender] = useState(game.getSnapshot)
  const isMounted = useRef(false)

  useInsertionEffect(() => setPending(options))
  useBeforePaint(apply)
  useBeforePaint(() => {
    game.start()
    // Force a render now. React subscribes only after the paint, so an empty board would flash before the saved game.
    forceRender(game.getSnapshot())
  }, [game])
  useEffect(() => {
    isMounted.current = true
    return () => {
      isMounted.current = false
      // Stop in a microtask: StrictMode remounts immediately, and that should not send a second request.
      queueMicrotask(() => {
        if (!isMounted.current) game.stop()
      })
    }
  }, [game])
  return actions
}
