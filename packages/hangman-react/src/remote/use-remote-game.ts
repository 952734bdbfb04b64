import { joinRoom, type JoinOptions, type RemoteActions, type RemoteSnapshot } from 'hangman-core/remote'
import type { RemoteHangmanGame } from '../game/types.js'
import type { Locale } from '../locale.js'
import { en } from '../locales/en.js'
import { useRoomStore } from './use-room-store.js'

/** The options of {@link useRemoteGame}: those of `joinRoom`, and the language. */
export interface RemoteGameOptions extends JoinOptions {
  /**
   * The language of the labels. The keys are the room's.
   * @defaultValue `en`
   */
  locale?: Locale
}

/**
 * Plays in a room on a server. Pass the result to `<Hangman game>` or `<Board game>`.
 *
 * @example
 * ```tsx
 * const game = useRemoteGame({ url: '/api/rooms', code, name })
 * return <Hangman game={game} />
 * ```
 */
export function useRemoteGame({ locale = en, ...options }: RemoteGameOptions): RemoteHangmanGame {
  const game = useRoomStore<JoinOptions, RemoteSnapshot, RemoteActions>(joinRoom, options)
  return { ...game, locale }
}
