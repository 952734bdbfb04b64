import type { Alphabet } from 'hangman-core'

/** Every text of the game. `{name}` is a placeholder. No label depends on a plural form, or on the figure. */
export interface Labels {
  /** The name of the whole game. */
  game: string
  /** The name of the keys. */
  keyboard: string
  /** The caption of the rounds won. */
  wins: string
  /** The caption of the rounds lost. */
  losses: string
  /** The caption of the lives left. */
  lives: string
  /** Describes the drawing, with `{wrong}` and `{maxWrong}`. */
  figure: string
  /** Reads out the word, with `{pattern}`. */
  word: string
  /** Spoken for a hidden letter. */
  blank: string
  /** Spoken for the gap between two words. */
  space: string
  /** The name of a `{letter}` that is in the word. */
  hit: string
  /** The name of a `{letter}` that is not in the word. */
  miss: string
  /** The name of a `{letter}` that was not found, after a loss. */
  missed: string
  /** Announces a wrong attempt at the whole `{word}`. */
  wrongWord: string
  /** Announces a new round, with the `{count}` of its letters. */
  dealt: string
  /** Announces the `{lives}` left. */
  livesLeft: string
  /** Announces the `{word}` after a round. */
  answer: string
  /** The result of a win. */
  won: string
  /** The result of a loss. */
  lost: string
  /** Shown while a word is on its way. */
  loading: string
  /** Shown when no word could be dealt. */
  error: string
  /** Spoken for a picture clue that has no category. */
  picture: string
  /** The button that shows the hint. */
  showHint: string
  /** The button that ends a round. */
  giveUp: string
  /** The button that starts a round. */
  newWord: string
  /** The button after an error. */
  tryAgain: string
  /** The button after the last round. */
  playAgain: string
  /** The button that buys a letter for a life. */
  reveal: string
  /** The name of the field for the whole word. */
  solveField: string
  /** The button that tries the whole word. */
  solve: string
  /** Shown and announced while the game is paused. */
  paused?: string
  /** The name of the timer. */
  timeLeft?: string
  /** Announces the `{seconds}` left, once, near the end. */
  timeWarning?: string
  /** The result of a round whose time ran out. */
  timeUp?: string
  /** Asks whether to give up. */
  confirmGiveUp?: string
  /** The button that does give up. */
  yes?: string
  /** The button that plays on. */
  no?: string
  /** The button that plays a sound clue. */
  playSound?: string
  /** Shown for a picture clue that could not be loaded. */
  pictureFailed?: string
  /** Shown for a sound clue that could not be played. */
  soundFailed?: string
  /** The button that says the word. */
  speak?: string
  /** The name of the summary. */
  summary?: string
  /** Heads a pass in the summary, with the words `{won}` and their `{total}`. */
  summaryScore?: string
  /** Heads a replay in the summary, with its `{number}`. */
  summaryReplay?: string
  /** Heads the summary's column of words. */
  summaryWord?: string
  /** Heads the summary's column of results. */
  summaryResult?: string
  /** Heads the summary's column of misses. */
  summaryMisses?: string
  /** A word that was won, in the summary. */
  summaryWon?: string
  /** A word whose lives ran out, in the summary. */
  summaryLost?: string
  /** A word that was given up, in the summary. */
  summaryGaveUp?: string
  /** The button that plays the lost words again. */
  replayLost?: string
  /** Which word is on screen, with its `{number}` and the `{total}`. */
  progress?: string
  /** The button that `waitForStart` waits for. */
  start?: string
  /** Announced until that button is pressed. */
  pressStart?: string
  /** Announces that a typed `{letter}` was played before. */
  alreadyTried?: string
  /** Shown for an error while a round is running. */
  errorInRound?: string
  /** In a room, shown while the server does not answer. */
  reconnecting?: string
  /** In a room, shown until the host deals the next word. */
  waitingForWord?: string
  /** In a room that plays in turns, shown to the player who guesses next. */
  yourTurn?: string
  /** In a room that plays in turns, shown to the others, with that player's `{name}`. */
  turnOf?: string
  /** In a room, shown after the last word, or once the host has ended the game. */
  gameEnded?: string
  /** Shown for a room code that is wrong, or whose room was erased. */
  roomNotFound?: string
  /** Shown for a room that is locked, full or ended. */
  roomClosed?: string
  /** Shown to a player whom the host has removed. */
  notInRoom?: string
  /** Shown if the server needs a login, and the player has none. */
  loginRequired?: string
}

/** The language of a game, as plain data. */
export interface Locale {
  /** The BCP 47 tag of the labels. */
  lang: string
  /** The language's keys. Its direction is that of the interface too. */
  alphabet: Alphabet
  /** The texts. A missing one falls back to English. */
  labels: Partial<Labels>
}
