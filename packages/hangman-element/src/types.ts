/**
 * The custom element `<hangman-game>`, for any page. Importing this package defines it.
 *
 * @packageDocumentation
 */
import type {
  Alphabet,
  GameSave,
  GameSnapshot,
  HangmanView,
  Result,
  SaveStorage,
  WordInput,
  WordSource,
} from 'hangman-core'
import type { Labels, Locale } from 'hangman-react'

/**
 * The settings of `<hangman-game>`. Each is a property. All except `storage` and `onSave` are also attributes, in kebab
 * case.
 */
export interface HangmanSettings {
  /** The words, as an array or a word source. As a string, use words separated by commas, or a JSON array. */
  words?: readonly WordInput[] | WordSource | string
  /** Set it to `false` to deal the words in the list's order. */
  shuffle?: boolean
  /** A seed for the shuffle. The same seed gives the same order. */
  seed?: string | number
  /** Ends the game after this many rounds. With `all`, it ends when each word has been played once. */
  rounds?: number | 'all'
  /** The number of lives, from 1 to 99. Defaults to 6. */
  maxWrong?: number
  /** Overrides the alphabet that `lang` selects. Pass an alphabet, or the name of one, such as `german`. */
  alphabet?: Alphabet | string
  /** Your own locale. It overrides the one that `lang` selects. */
  locale?: Locale
  /** Overrides some of the locale's labels. */
  labels?: Partial<Labels>
  /** The time limit for each word, in milliseconds. */
  timeLimitMs?: number
  /** Pauses the game: moves are ignored, and the timer is paused. */
  paused?: boolean
  /** Pauses the timer while the tab is hidden or closed, or the game is scrolled out of view. */
  pauseWhenAway?: boolean
  /** Set it while you fetch the lesson or its save. Meanwhile, no word is dealt and nothing is saved. */
  loading?: boolean
  /** Identifies the lesson. Changing it starts a new game. */
  gameId?: string | number
  /** Saves the game in `localStorage` under this key. */
  storageKey?: string
  /** A storage to use in place of `localStorage`. */
  storage?: SaveStorage
  /** A save to resume, as received by `onSave`. */
  initialSave?: GameSave | null
  /** Called after each change, to save the game in your own backend. If its promise rejects, the call is retried. */
  onSave?: (save: GameSave) => unknown
  /** The drawing. */
  figure?: 'gallows' | 'snowman' | 'flower' | 'balloons'
  /** When the hint is shown. */
  showHint?: 'always' | 'on-request' | 'never'
  /** The language of the hints, for screen readers, if it is not that of the labels. */
  hintLang?: string
  /** With `show-hint="on-request"`, shows the hint until the player hides it. */
  defaultOpen?: boolean
  /** The order of the keys: alphabetical, or the language's own keyboard layout. */
  layout?: 'alphabetical' | 'national'
  /** The case of the letters. `as-written` keeps the word's own capitals. */
  letterCase?: 'upper' | 'lower' | 'as-written'
  /** Where to listen for the physical keyboard: while the game has focus, on the whole page, or not at all. */
  captureKeys?: 'focus' | 'page' | 'off'
  /** Shows a button that speaks the word: only `after` the round, or also during it, as the `clue`. */
  speak?: 'after' | 'clue'
  /** Shows a text field for guessing the whole word. */
  allowSolve?: boolean
  /** Shows a button that reveals a letter and costs a life. */
  allowReveal?: boolean
  /** Asks for confirmation before giving up. */
  confirmGiveUp?: boolean
  /** In a game with `rounds`, shows which word is on screen: "Word 2 of 10". */
  showProgress?: boolean
  /** The timer waits for a "Start" button. The word is hidden until then, and while the game is paused. */
  waitForStart?: boolean
  /** Disables the keys and buttons. Moves made through the element's methods are still shown and announced. */
  disabled?: boolean
  /** When a game with `rounds` ends, shows the results and a button to replay the lost words. */
  showSummary?: boolean
  /** Plays a short, soft sound for each move. */
  sounds?: boolean
  /** Focuses the game when it appears, so that the player can type right away. */
  autoFocus?: boolean
}

/** The events of `<hangman-game>`. They bubble and are composed, so they cross shadow roots. */
export interface HangmanEventMap {
  /** A round has started. */
  'hangman-round-start': CustomEvent<{ view: HangmanView }>
  /** A move was accepted. */
  'hangman-move': CustomEvent<{ move: HangmanView['moves'][number]; view: HangmanView }>
  /** A round was won or lost. */
  'hangman-round-end': CustomEvent<{ view: HangmanView }>
  /** The last round of the game, or of a replay, has ended. */
  'hangman-finish': CustomEvent<{ results: readonly Result[] }>
}

/** The `<hangman-game>` element. */
export interface HangmanGameElement extends HTMLElement, HangmanSettings {
  /** The current state of the game. It contains the secret word. */
  readonly snapshot: GameSnapshot
  /** Guesses a letter. */
  guess(letter: string): void
  /** Guesses the whole word. A wrong guess costs a life. */
  solve(word: string): void
  /** Reveals the first hidden letter. It costs a life. */
  reveal(): void
  /** Gives up the round, which counts as a loss. */
  surrender(): void
  /** Starts a round with this word, or with the next one from `words`. */
  newWord(word?: WordInput): void
  /** After the game has finished, plays the lost words again. */
  replayLost(): void
  /** Restarts the game, and resets the score. */
  restart(): void
  /** The milliseconds left for this word, or `undefined` without a time limit. */
  getTimeLeft(): number | undefined
}
