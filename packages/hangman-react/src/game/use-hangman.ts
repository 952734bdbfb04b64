import { createGame, type Word } from 'hangman-core'
import { useState, useSyncExternalStore } from 'react'
import { en } from '../locales/en.js'
import type { HangmanGame, HangmanOptions } from './types.js'
import { useErrorReport } from './use-error-report.js'
import { useRunning } from './use-running.js'

/**
 * Runs a game, and returns its state and actions. It never throws for an invalid word, option or source: it sets
 * `error`.
 *
 * @example
 * ```tsx
 * const game = useHangman({ words: ['react', 'hook'] })
 * ```
 */
export function useHangman<W extends Word = Word>(options: HangmanOptions<W> = {}): HangmanGame<W> {
  const locale = options.locale ?? en
  const gameOptions = { ...options, alphabet: options.alphabet ?? locale.alphabet }
  const [game] = useState(() => createGame(gameOptions))
  const snapshot = useSyncExternalStore(game.subscribe, game.getSnapshot, game.getSnapshot)
  const actions = useRunning(game, gameOptions)
  useErrorReport(snapshot.error)
  return { ...snapshot, ...actions, locale }
}
