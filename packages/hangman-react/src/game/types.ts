import type { GameActions, GameOptions, GameSnapshot, Word } from 'hangman-core'
import type { RemoteActions, RemoteSnapshot } from 'hangman-core/remote'
import type { Locale } from '../locale.js'

/** The options of {@link useHangman}: those of `createGame`, and the language. */
export interface HangmanOptions<W extends Word = Word> extends GameOptions<W> {
  /**
   * The language of the labels and, unless `alphabet` is given, of the words.
   * @defaultValue `en`
   */
  locale?: Locale
}

/** What {@link useHangman} returns: the snapshot, and actions that keep their identity from render to render. */
export interface HangmanGame<W extends Word = Word> extends GameSnapshot<W>, GameActions {
  /** The locale in use. */
  locale: Locale
}

/** What `useRemoteGame` returns: the snapshot of a game in a room, and actions that keep their identity. */
export interface RemoteHangmanGame extends RemoteSnapshot, RemoteActions {
  /** The locale in use. */
  locale: Locale
}
