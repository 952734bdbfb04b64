import type { Action, Alphabet, HangmanState, HangmanView, Move, Seed, WordInput, WordSource } from 'hangman-core'
import type { SyntheticEvent } from 'react'
import type { Locale } from '../locale.js'

/** The options of {@link useHangman}. Labels and callbacks apply at once; words and rules from the next word. */
export interface HangmanOptions {
  /** A list, dealt in shuffled order, or a source. Without it the game is idle until `newWord(word)`. */
  words?: readonly WordInput[] | WordSource
  /** The number of lives, from 1 to 99; 6 unless given. */
  maxWrong?: number
  /** The language of the labels and, unless `alphabet` is given, of the words. */
  locale?: Locale
  /** The keys, where they differ from the locale's. */
  alphabet?: Alphabet
  /** Fixes the order of the words, and lets a list deal its first word on the server. */
  seed?: Seed
  /** Finishes the game after this many rounds. */
  rounds?: number
  /** Keeps the game in `localStorage` under this key. A saved game wins over `words`. */
  storageKey?: string
  /** Other rules, such as those of `createEvilReducer`. */
  reducer?: (state: HangmanState, action: Action) => HangmanState
  /** Called once for each move that counted, with the view after it. */
  onMove?: (move: Move & { hit: boolean }, view: HangmanView) => void
  /** Called once for each round that is won, lost, or left after a move. */
  onRoundEnd?: (view: HangmanView) => void
}

/** What {@link useHangman} returns: the view, and actions that keep their identity from render to render. */
export interface HangmanGame extends HangmanView {
  /** Plays a letter. A repeat or a non-letter costs nothing. */
  guess: (letter: string) => void
  /** Tries the whole word. A wrong one costs a life. */
  solve: (word: string) => void
  /** Plays the word's first hidden letter for a life. */
  reveal: () => void
  /** Gives the round up, as a loss. */
  surrender: () => void
  /** Deals this word, or else the next of `words`. It can be an event handler as it is. */
  newWord: (word?: WordInput | SyntheticEvent) => void
  /** Begins again from zero. */
  restart: () => void
  /** Whether a word is on its way. Until it comes, the last round stays and moves are ignored. */
  loading: boolean
  /** Why the last word could not be dealt: a `HangmanError`, or the error of your own source. */
  error: Error | undefined
  /** Whether all `rounds` were played. */
  finished: boolean
  /** The locale in use. */
  locale: Locale
  /** The game as it is saved. It holds the secret. */
  state: HangmanState
}
