import { useEffect, useInsertionEffect, useState, useSyncExternalStore } from 'react'
import { en } from '../locales/en.js'
import { hasPlayedAll, viewOf } from './options.js'
import { createSession } from './session.js'
import type { HangmanGame, HangmanOptions } from './types.js'

/**
 * Runs a game, and gives its view and actions. It never throws for a bad word, rule or source: it sets `error`.
 *
 * @example
 * ```tsx
 * const game = useHangman({ words: ['react', 'hook'] })
 * ```
 */
export function useHangman(options: HangmanOptions = {}): HangmanGame {
  const [[subscribe, getSnapshot, start, setOptions, actions]] = useState(() => createSession(options))
  const { state, loading, error } = useSyncExternalStore(subscribe, getSnapshot, getSnapshot)
  const view = viewOf(state, options)

  // An insertion effect runs before every other effect, a child's too, and is silent on the server.
  useInsertionEffect(() => setOptions(options))
  useEffect(() => start(options.storageKey))

  return {
    ...view,
    ...actions,
    loading: !!loading,
    error,
    finished: !!view.answer && hasPlayedAll(state, options),
    locale: options.locale ?? en,
    state,
  }
}
