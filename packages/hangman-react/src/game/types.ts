import type { GameActions, GameOptions, GameSnapshot, Word } from 'hangman-core'
import type { RemoteActions, RemoteSnapshot } from 'hangman-core/remote'
import type { Locale } from '../locale.js'

/** The options of {@link useHangman}: all options of `createGame`, plus `locale`. */
export interface HangmanOptions<W extends Word = Word> extends GameOptions<W> {
  /**
   * The language of the labels. It also sets the alphabet, unless you pass `alphabet`.
   * @defaultValue `en`
   */
  locale?: Locale
}

/** The result of {@link useHangman}: the game's snapshot and its actions. The actions are stable between renders. */
export interface HangmanGame<W extends Word = Word> extends GameSnapshot<W>, GameActions {
  /** The locale in use. */
  locale: Locale
}

/**
 * The result of `useRemoteGame`: the snapshot and the actions of a game in a room. The actions are stable between
 * renders.
 */
export interface RemoteHangmanGame extends RemoteSnapshot, RemoteActions {
  /** The locale in use. */
  locale: Locale
}
