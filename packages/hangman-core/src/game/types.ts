import type { HangmanError } from '../error.js'
import type { SaveStorage } from '../save.js'
import type { Action, Alphabet, HangmanState, HangmanView, Move, Seed, Word, WordInput, WordSource } from '../types.js'

/**
 * The options of {@link createGame}. New words, rules and time limits apply from the next word, and the rest at once.
 * Before a game's first move, new words and rules apply at once too.
 */
export interface GameOptions<W extends Word = Word> {
  /** A list or a source. Without it the game is idle until `newWord(word)`. */
  words?: readonly WordInput<W>[] | WordSource<W>
  /**
   * `false` deals an array in its order.
   * @defaultValue `true`
   */
  shuffle?: boolean
  /** Fixes the order of the words, and lets a list deal its first word on the server. */
  seed?: Seed
  /** Finishes the game after this many rounds, or after `'all'` entries of an array were played once. */
  rounds?: number | 'all'
  /**
   * The number of lives, from 1 to 99.
   * @defaultValue `6`
   */
  maxWrong?: number
  /**
   * The keys. In React, they are the locale's unless given.
   * @defaultValue `english`
   */
  alphabet?: Alphabet
  /** The time for each word, in milliseconds. When it is up, the round is lost. */
  timeLimitMs?: number
  /** While it is true, no move counts and the timer is paused. */
  paused?: boolean
  /** Pauses the timer while the tab is hidden or closed, and in React while the Board is scrolled out of view. */
  pauseWhenAway?: boolean
  /** Set it while you fetch the lesson or its save. Until it is false, nothing is dealt, saved or reported as an error. */
  loading?: boolean
  /** Names the lesson. When it changes the game begins again, and a save made under another id is not used. */
  gameId?: string | number
  /** Saves the game under this key. A saved game wins over `words`. */
  storageKey?: string
  /**
   * Where the game is saved.
   * @defaultValue `localStorage`
   */
  storage?: SaveStorage
  /**
   * A save to resume, as `onSave` gave it. It is read once `loading` is false, and again when `gameId` changes. A save
   * of another `gameId` is ignored. If `storageKey` has a save too, the one that was played further is used.
   */
  initialSave?: GameSave | null
  /**
   * Called after each change, to save the game in your own backend. It may return a promise: one call runs at a time,
   * and the next gets the latest save. If it fails, `saved` is false and the call is retried.
   */
  onSave?: (save: GameSave) => unknown
  /**
   * Other rules, such as those of `createEvilReducer`.
   * @defaultValue `hangmanReducer`
   */
  reducer?: (state: HangmanState, action: Action) => HangmanState
  /** Called once for each round that is dealt. */
  onRoundStart?: (view: HangmanView<W & Word>) => void
  /** Called once for each move that counted, with the view after it. */
  onMove?: (move: Move & { hit: boolean }, view: HangmanView<W & Word>) => void
  /** Called once for each round that is won, lost, or left after a move. */
  onRoundEnd?: (view: HangmanView<W & Word> & { answer: W & Word }) => void
  /** Called once for each pass that is finished, with the results of all passes so far. */
  onFinish?: (results: readonly Result<W & Word>[]) => void
  /** With `rounds: 'all'`, called once for each entry that cannot be played. */
  onSkip?: (word: W & Word, error: HangmanError) => void
}

/** A saved game, as plain JSON. Store it whole. It holds the current word, but never the list. */
export interface GameSave extends HangmanState {
  /** Decides the order of the words. */
  seed?: Seed
  /** The lesson's id, results and timer. Its fields are not part of the API. */
  $game?: object
}

/** How a finished round went. */
export interface Result<W extends Word = Word> {
  /** The word, with all its fields. */
  word: W
  /** How it ended. */
  status: 'won' | 'lost'
  /** Why it was lost. */
  reason?: 'lives' | 'surrender' | 'timeout'
  /** The lives spent. */
  wrong: number
  /** The moves that counted, oldest first. */
  moves: HangmanView['moves']
  /** 0 for the game itself, 1 for the first replay of the lost words, and so on. */
  pass: number
}

/** A game at one moment. */
export interface GameSnapshot<W extends Word = Word> extends HangmanView<W & Word> {
  /** The latest round's word, with all its fields. Like `state`, it holds the secret. */
  current?: W & Word
  /** Differs for every round of this game, across restarts too, and stays the same across a reload. */
  roundId?: string
  /** 0 for the game itself, 1 during the first replay of the lost words, and so on. */
  pass: number
  /** The number of the current round in this pass, from 1. */
  round?: number
  /** The number of rounds in this pass, if the game has `rounds`. */
  totalRounds?: number
  /** The finished rounds of a game with `rounds`. An endless game keeps none. */
  results: readonly Result<W & Word>[]
  /** Whether all rounds of this pass were played. */
  finished: boolean
  /** Whether a word is being fetched, or the `loading` option is on. The last round stays, and moves are ignored. */
  loading: boolean
  /** Whether the game is paused. */
  paused: boolean
  /** The `pauseWhenAway` option, so that a view knows to call `pauseTimer` while it is out of sight. */
  pauseWhenAway?: boolean
  /** False when the storage refuses, `onSave` fails, or another tab has saved another lesson under the key. */
  saved: boolean
  /** Why the last word could not be dealt: a `HangmanError`, or the error of your own source. */
  error: Error | undefined
  /** The state of the rules. It holds the secret. */
  state: HangmanState
}

/** What can be done in a game. Each is a plain function that keeps its identity, and needs no `this`. */
export interface GameActions {
  /** Plays a letter. A repeat or a non-letter costs nothing. */
  guess: (letter: string) => void
  /** Tries the whole word. A wrong one costs a life. */
  solve: (word: string) => void
  /** Plays the word's first hidden letter for a life. */
  reveal: () => void
  /** Gives the round up, as a loss. */
  surrender: () => void
  /** Hands the reducer any move: for a `reducer` that has moves of its own, or needs more than a letter. */
  dispatch: (move: Move | { type: string; [field: string]: unknown }) => void
  /** Deals this word, or else the next of `words`. It can be an event handler as it is. */
  newWord: (word?: WordInput | (Word & Record<string, unknown>) | { preventDefault(): void }) => void
  /** Once the game is finished, begins one more pass, over the words that were lost in the last one. */
  replayLost: () => void
  /** Begins again from zero. */
  restart: () => void
  /** Repeats the deal that caused `error`. Without an error it does nothing. */
  retry?: () => void
  /** Pauses only the timer, until the function that it returns is called. It is for a view that hides the word. */
  pauseTimer?: () => () => void
  /** The milliseconds left for this word, or `undefined` without a time limit. */
  getTimeLeft: () => number | undefined
}

/** A running game, for any framework or none. */
export interface Game<W extends Word = Word> extends GameActions {
  /** Opens the save, deals, and runs the clock. Before it, the game touches nothing outside and calls nothing back. */
  start: () => void
  /** Clears the timers, removes the listeners and aborts any request. `start()` continues the game. */
  stop: () => void
  /** The game now. It is the same object until something changes. */
  getSnapshot: () => GameSnapshot<W>
  /** Calls back whenever there is a new snapshot. It returns the function that unsubscribes. */
  subscribe: (listener: () => void) => () => void
  /** Replaces all the options. */
  setOptions: (options: GameOptions<W>) => void
}
