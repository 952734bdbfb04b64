import type { HangmanError } from '../error.js'
import type { SaveStorage } from '../save.js'
import type { Action, Alphabet, HangmanState, HangmanView, Move, Seed, Word, WordInput, WordSource } from '../types.js'

/**
 * The options of {@link createGame}. Changes to the words, rules and time limit apply from the next word. Other changes
 * apply immediately. Before the game's first move, new words and rules also apply immediately.
 */
export interface GameOptions<W extends Word = Word> {
  /** The words, as an array or a word source. Without it, the game is idle until you call `newWord(word)`. */
  words?: readonly WordInput<W>[] | WordSource<W>
  /**
   * Set it to `false` to deal the words in the array's order.
   * @defaultValue `true`
   */
  shuffle?: boolean
  /** A seed for the shuffle. The same seed gives the same order, which also lets the server render the first word. */
  seed?: Seed
  /** Ends the game after this many rounds. With `'all'`, it ends when each word of the array has been played once. */
  rounds?: number | 'all'
  /**
   * The number of lives, from 1 to 99.
   * @defaultValue `6`
   */
  maxWrong?: number
  /**
   * The alphabet of the words and the keys. In React, it defaults to the locale's alphabet.
   * @defaultValue `english`
   */
  alphabet?: Alphabet
  /** The time limit for each word, in milliseconds. When it runs out, the round is lost. */
  timeLimitMs?: number
  /** Pauses the game: moves are ignored, and the timer is paused. */
  paused?: boolean
  /** Pauses the timer while the tab is hidden or closed, and in React while the Board is scrolled out of view. */
  pauseWhenAway?: boolean
  /**
   * Set it while you fetch the lesson or its save. Meanwhile, the game deals no word, saves nothing and reports no
   * error.
   */
  loading?: boolean
  /** Identifies the lesson. Changing it starts a new game, and saves made with another id are ignored. */
  gameId?: string | number
  /**
   * Saves the game in `storage` under this key. If a save exists, the game resumes it instead of starting from `words`.
   */
  storageKey?: string
  /**
   * Where the game is saved.
   * @defaultValue `localStorage`
   */
  storage?: SaveStorage
  /**
   * A save to resume, as received by `onSave`. It is read once `loading` is false, and again when `gameId` changes. A
   * save with another `gameId` is ignored. If `storageKey` also has a save, the one with more progress is used.
   */
  initialSave?: GameSave | null
  /**
   * Called after each change, to save the game in your own backend. It may return a promise: one call runs at a time,
   * and the next gets the latest save. If it fails, `saved` is false and the call is retried.
   */
  onSave?: (save: GameSave) => unknown
  /**
   * A reducer with custom rules, such as one from `createEvilReducer`.
   * @defaultValue `hangmanReducer`
   */
  reducer?: (state: HangmanState, action: Action) => HangmanState
  /** Called when a round starts. */
  onRoundStart?: (view: HangmanView<W & Word>) => void
  /** Called after each accepted move, with the updated view. */
  onMove?: (move: Move & { hit: boolean }, view: HangmanView<W & Word>) => void
  /** Called when a round is won or lost, or is abandoned after a move. `view.answer` is its word. */
  onRoundEnd?: (view: HangmanView<W & Word> & { answer: W & Word }) => void
  /** Called when the game ends, and after each replay of the lost words. It receives all results so far. */
  onFinish?: (results: readonly Result<W & Word>[]) => void
  /** With `rounds: 'all'`, called once for each entry that cannot be played. */
  onSkip?: (word: W & Word, error: HangmanError) => void
}

/** A saved game, as plain JSON. Store the whole object. It contains the current word, but not the word list. */
export interface GameSave extends HangmanState {
  /** The seed for the order of the words. */
  seed?: Seed
  /** The lesson's id, results and timer. Its fields are not part of the API. */
  $game?: object
}

/** The result of one round. */
export interface Result<W extends Word = Word> {
  /** The word, with all its fields. */
  word: W
  /** How it ended. */
  status: 'won' | 'lost'
  /** Why it was lost. */
  reason?: 'lives' | 'surrender' | 'timeout'
  /** The number of lives lost. */
  wrong: number
  /** The accepted moves, oldest first. */
  moves: HangmanView['moves']
  /** 0 for the game itself, 1 for the first replay of the lost words, and so on. */
  pass: number
}

/** The current state of a game: the player's view, plus results, progress and status flags. */
export interface GameSnapshot<W extends Word = Word> extends HangmanView<W & Word> {
  /** The word of the latest round, with all its fields. Do not show it to the player: it is the secret. */
  current?: W & Word
  /**
   * Identifies the round within this game. It changes with each round and restart, and stays the same after a reload.
   */
  roundId?: string
  /** 0 for the game itself, 1 during the first replay of the lost words, and so on. */
  pass: number
  /** The number of the current round, from 1. It starts at 1 again in a replay. */
  round?: number
  /** The number of rounds in the game, or in the current replay. It is `undefined` in an endless game. */
  totalRounds?: number
  /** The results of the finished rounds. It is empty unless the game has `rounds`. */
  results: readonly Result<W & Word>[]
  /** Whether the last round of the game, or of the current replay, has ended. */
  finished: boolean
  /** Whether a word is being fetched, or the `loading` option is on. The last round stays, and moves are ignored. */
  loading: boolean
  /** Whether the game is paused. */
  paused: boolean
  /** The `pauseWhenAway` option. A view reads it to know whether to call `pauseTimer` while it is off screen. */
  pauseWhenAway?: boolean
  /** False if the storage failed, `onSave` failed, or another tab saved a different lesson under the same key. */
  saved: boolean
  /** Why the last word could not be dealt: a `HangmanError`, or the error of your own source. */
  error: Error | undefined
  /** The reducer's state. It contains the secret word. */
  state: HangmanState
}

/** The actions of a game. Each function has a stable identity and does not use `this`, so you can destructure it. */
export interface GameActions {
  /** Guesses a letter. A repeated letter or a non-letter is ignored. */
  guess: (letter: string) => void
  /** Guesses the whole word. A wrong guess costs a life. */
  solve: (word: string) => void
  /** Reveals the first hidden letter. It costs a life. */
  reveal: () => void
  /** Gives up the round, which counts as a loss. */
  surrender: () => void
  /** Sends any move to the reducer. Use it for a custom `reducer` that has its own moves or extra fields. */
  dispatch: (move: Move | { type: string; [field: string]: unknown }) => void
  /** Starts a round with this word, or with the next one from `words`. You can pass it directly to `onClick`. */
  newWord: (word?: WordInput | (Word & Record<string, unknown>) | { preventDefault(): void }) => void
  /** After the game has finished, plays the words that were just lost again. */
  replayLost: () => void
  /** Restarts the game, and resets the score and the results. */
  restart: () => void
  /** Tries again to deal the word after an `error`. It does nothing if there is no error. */
  retry?: () => void
  /** Pauses only the timer, and returns a function that resumes it. Use it while your view hides the word. */
  pauseTimer?: () => () => void
  /** The milliseconds left for this word, or `undefined` without a time limit. */
  getTimeLeft: () => number | undefined
}

/** A game from {@link createGame}. It works with any framework, or none. */
export interface Game<W extends Word = Word> extends GameActions {
  /**
   * Loads the save, deals a word and starts the timer. Until you call it, the game has no side effects and calls no
   * callbacks.
   */
  start: () => void
  /** Clears the timers, removes the listeners and aborts any request. `start()` continues the game. */
  stop: () => void
  /** Returns the current snapshot. It is the same object until something changes. */
  getSnapshot: () => GameSnapshot<W>
  /** Calls `listener` whenever the snapshot changes. Returns a function that unsubscribes. */
  subscribe: (listener: () => void) => () => void
  /** Replaces all the options. */
  setOptions: (options: GameOptions<W>) => void
}
