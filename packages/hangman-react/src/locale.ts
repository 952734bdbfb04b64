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
