/**
 * `<hangman-game>`, for any page. Importing this package defines the element.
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

/** The settings of `<hangman-game>`. Each is a property and, except `storage` and `onSave`, an attribute in kebab case. */
export interface HangmanSettings {
  /** A list or a source. As text, the words are separated by commas, or are a JSON array. */
  words?: readonly WordInput[] | WordSource | string
  /** `false` deals the list in its order. */
  shuffle?: boolean
  /** Fixes the order of the words. */
  seed?: string | number
  /** Finishes the game after this many rounds, or after `all` words were played once. */
  rounds?: number | 'all'
  /** The number of lives, from 1 to 99; 6 unless given. */
  maxWrong?: number
  /** The keys, in place of those of `lang`: an alphabet, or the name of one, such as `german`. */
  alphabet?: Alphabet | string
  /** A language of your own, in place of that of `lang`. */
  locale?: Locale
  /** Some labels in place of the language's. */
  labels?: Partial<Labels>
  /** The time for each word, in milliseconds. */
  timeLimitMs?: number
  /** While it is true, no move counts and the timer is paused. */
  paused?: boolean
  /** Pauses the timer while the tab is hidden or closed, or the game is scrolled out of view. */
  pauseWhenAway?: boolean
  /** Set it while you fetch the lesson or its save. Until it is off, nothing is dealt or saved. */
  loading?: boolean
  /** Names the lesson. When it changes the game begins again. */
  gameId?: string | number
  /** Saves the game under this key. */
  storageKey?: string
  /** Takes the place of `localStorage`. */
  storage?: SaveStorage
  /** A save to resume, as `onSave` gave it. */
  initialSave?: GameSave | null
  /** Called after each change, to save the game in your own backend. If its promise rejects, the call is retried. */
  onSave?: (save: GameSave) => unknown
  /** The drawing. */
  figure?: 'gallows' | 'snowman' | 'flower' | 'balloons'
  /** When the hint is shown. */
  showHint?: 'always' | 'on-request' | 'never'
  /** The language of the hints, for screen readers, if it is not that of the labels. */
  hintLang?: string
  /** A hint on request starts open. */
  defaultOpen?: boolean
  /** Dictionary order, or the rows of the language's own keyboard. */
  layout?: 'alphabetical' | 'national'
  /** How letters are shown. */
  letterCase?: 'upper' | 'lower' | 'as-written'
  /** Where physical keys are heard. */
  captureKeys?: 'focus' | 'page' | 'off'
  /** Offers a button that says the word: `after` the round, or all along, as the `clue`. */
  speak?: 'after' | 'clue'
  /** Offers a field for the whole word. */
  allowSolve?: boolean
  /** Offers a letter for a life. */
  allowReveal?: boolean
  /** Asks before a word is given up. */
  confirmGiveUp?: boolean
  /** In a game with `rounds`, shows which word is on screen: "Word 2 of 10". */
  showProgress?: boolean
  /** The timer waits for a "Start" button. The word is hidden until then, and while the game is paused. */
  waitForStart?: boolean
  /** No key or button acts, but moves made by the methods are still shown and announced. */
  disabled?: boolean
  /** Once a game with `rounds` is finished, lists its words and offers to replay the lost ones. */
  showSummary?: boolean
  /** Plays a short, soft sound for each move. */
  sounds?: boolean
  /** Takes the focus when it appears, so that typing plays at once. */
  autoFocus?: boolean
}

/** The events of `<hangman-game>`. They bubble, and leave shadow roots. */
export interface HangmanEventMap {
  /** A word was dealt. */
  'hangman-round-start': CustomEvent<{ view: HangmanView }>
  /** A move counted. */
  'hangman-move': CustomEvent<{ move: HangmanView['moves'][number]; view: HangmanView }>
  /** A round was won or lost. */
  'hangman-round-end': CustomEvent<{ view: HangmanView }>
  /** A pass through the words is finished. */
  'hangman-finish': CustomEvent<{ results: readonly Result[] }>
}

/** A whole game of hangman. */
export interface HangmanGameElement extends HTMLElement, HangmanSettings {
  /** The game now. It holds the secret. */
  readonly snapshot: GameSnapshot
  /** Plays a letter. */
  guess(letter: string): void
  /** Tries the whole word. A wrong one costs a life. */
  solve(word: string): void
  /** Plays the word's first hidden letter for a life. */
  reveal(): void
  /** Gives the round up, as a loss. */
  surrender(): void
  /** Deals this word, or else the next of `words`. */
  newWord(word?: WordInput): void
  /** Once the game is finished, begins one more pass, over the words that were lost. */
  replayLost(): void
  /** Begins again from zero. */
  restart(): void
  /** The milliseconds left for this word, or `undefined` without a time limit. */
  getTimeLeft(): number | undefined
}
