import type { Alphabet } from 'hangman-core'

/** All texts of the game. `{name}` marks a placeholder. No label depends on a plural form or on the figure. */
export interface Labels {
  /** The accessible name of the game. */
  game: string
  /** The accessible name of the keyboard. */
  keyboard: string
  /** The caption of the rounds won. */
  wins: string
  /** The caption of the rounds lost. */
  losses: string
  /** The caption of the lives left. */
  lives: string
  /** The drawing's alt text, with `{wrong}` and `{maxWrong}`. */
  figure: string
  /** The accessible name of the word, with its `{pattern}` of letters and blanks. */
  word: string
  /** Spoken for a hidden letter. */
  blank: string
  /** Spoken for the gap between two words. */
  space: string
  /** The accessible name of a guessed `{letter}` that is in the word. */
  hit: string
  /** The accessible name of a guessed `{letter}` that is not in the word. */
  miss: string
  /** Spoken after a loss, for a `{letter}` that the player did not find. */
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
  /** Shown while a word is loading. */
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
  /** The button that reveals a letter and costs a life. */
  reveal: string
  /** The accessible name of the field for the whole word. */
  solveField: string
  /** The button that submits the whole word. */
  solve: string
  /** Shown and announced while the game is paused. */
  paused?: string
  /** The accessible name of the timer. */
  timeLeft?: string
  /** Announces the `{seconds}` left, once, near the end. */
  timeWarning?: string
  /** The result of a round whose time ran out. */
  timeUp?: string
  /** Asks whether to give up. */
  confirmGiveUp?: string
  /** The button that confirms giving up. */
  yes?: string
  /** The button that cancels giving up. */
  no?: string
  /** The button that plays a sound clue. */
  playSound?: string
  /** Shown for a picture clue that could not be loaded. */
  pictureFailed?: string
  /** Shown for a sound clue that could not be played. */
  soundFailed?: string
  /** The button that speaks the word. */
  speak?: string
  /** The accessible name of the summary. */
  summary?: string
  /** The summary's score, with the number of words `{won}` and the `{total}`. */
  summaryScore?: string
  /** The summary's heading for a replay, with its `{number}`. */
  summaryReplay?: string
  /** The heading of the summary's column of words. */
  summaryWord?: string
  /** The heading of the summary's column of results. */
  summaryResult?: string
  /** The heading of the summary's column of misses. */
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
  /** The button that starts the game, with `waitForStart`. */
  start?: string
  /** Announced while the game waits for the "Start" button. */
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
  /** Shown for a room that is locked or full, and after too many wrong codes. */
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
  /** The language's alphabet. Its `dir` also sets the direction of the interface. */
  alphabet: Alphabet
  /** The texts. A missing one falls back to English. */
  labels: Partial<Labels>
}
