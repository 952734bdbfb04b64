/** A word or phrase to guess. You can add your own fields: they are returned in {@link HangmanView.answer}. */
export interface Word {
  /** The word to guess, with its normal capitals and accents. */
  word: string
  /** A text hint. A hint that is a single emoji is shown as a picture. */
  hint?: string
  /** The word's category, such as "Animals". */
  category?: string
  /** A picture or a sound to guess from. */
  clue?: Clue
  /** A note such as "-e", "went, gone" or "/kæt/". It is not guessed, and is shown with the answer. */
  annotation?: string
}

/** A picture or a sound to guess from. */
export interface Clue {
  /** The URL of a picture. */
  image?: string
  /** The picture's alt text. It should not reveal the word. */
  alt?: string
  /** The URL of a sound. */
  audio?: string
}

/** A word, as a string or as a {@link Word} object with a hint and other fields. */
export type WordInput<W extends Word = Word> = string | W

/** The letters and keyboard layout of a language, as plain JSON. */
export interface Alphabet {
  /** A BCP 47 language tag, used to convert between upper and lower case. */
  lang: string
  /** The writing direction. Defaults to `'ltr'`. */
  dir?: 'ltr' | 'rtl'
  /** The keys: single lower-case letters, in dictionary order. */
  letters: readonly string[]
  /** The rows of the language's keyboard layout, each in the writing direction. */
  rows?: readonly (readonly string[])[]
  /** Maps letters that have no key to the keys that reveal them, such as `{ ς: 'σ', œ: 'oe' }`. */
  fold?: Record<string, string>
  /**
   * Marks that are part of the spelling but have no key, such as Hindi vowel signs. They are shown on the blanks, and
   * must be right in a whole-word guess. Two signs are treated as equal if `fold` maps one to the other.
   */
  signs?: readonly string[]
  /**
   * Set it if letters join or form syllables, as in Arabic or Korean. A finished word is then also shown as normal
   * text.
   */
  joined?: boolean
  /**
   * Maps Latin keystrokes to keys, such as `{ ka: 'か' }`, for a script that is normally typed with an input method
   * (IME).
   */
  keystrokes?: Record<string, string>
}

/** A player's move. For a `reveal`, leave `letter` out: the reducer picks the letter and records it. */
export type Move =
  | { type: 'guess'; letter: string }
  | { type: 'solve'; word: string }
  | { type: 'reveal'; letter?: string }
  | { type: 'surrender'; reason?: 'timeout' }

/**
 * An action for `hangmanReducer`: a move, or `newWord` to start a round. If `newWord` omits `maxWrong` or `alphabet`,
 * the previous round's value is used.
 */
export type Action = Move | { type: 'newWord'; word: WordInput; maxWrong?: number; alphabet?: Alphabet }

/** The stored data of a round. `getView` derives everything else from it. */
export interface Round {
  /** The word to guess. */
  secret: Word
  /** The number of lives, from 1 to 99. */
  maxWrong: number
  /** The keys that the round is played with. */
  alphabet: Alphabet
  /** The accepted moves, oldest first. */
  moves: readonly Move[]
}

/** The state of a game. It is plain JSON, so you can save it as it is. It contains the secret word. */
export interface HangmanState {
  /** The version of the saved format. */
  version: 1
  /** The latest round, running or finished. */
  round: Round | null
  /** The number of rounds started. */
  dealt: number
  /** How many rounds were won. */
  wins: number
  /** How many rounds were lost. */
  losses: number
}

/**
 * One position in the word.
 *
 * A `hidden` letter has not been guessed yet, and carries its {@link Alphabet.signs}, if any. A `found` letter was
 * guessed. A `missed` letter is shown after a loss. A `given` character, such as a space, needs no guess.
 */
export type HangmanSlot = { state: 'hidden'; signs?: string } | { state: 'found' | 'missed' | 'given'; char: string }

/** One key of the alphabet. */
export interface HangmanKey {
  /** The key's letter, in lower case. */
  letter: string
  /** `hit` if the letter was played and is in the word, and `miss` if it was played and is not. */
  state: 'unused' | 'hit' | 'miss'
}

/**
 * What a player may see of a game. During a round it contains no hidden letter, so it is safe to send to the player.
 */
export interface HangmanView<W extends Word = Word> {
  /** The status of the current round. It is `idle` until the first word is dealt. */
  status: 'idle' | 'playing' | 'won' | 'lost'
  /** The word, with one slot for each letter or other character. */
  slots: HangmanSlot[]
  /** The keys, in alphabetical order, each with its state. */
  keys: HangmanKey[]
  /** The moves of this round. `hit` is true if the move revealed a letter. */
  moves: (Move & { hit: boolean })[]
  /** The round's alphabet. */
  alphabet: Alphabet
  /** The number of lives lost in this round. */
  wrong: number
  /** The number of lives at the start of the round. */
  maxWrong: number
  /** The number of lives left. */
  lives: number
  /** The number of rounds started. */
  dealt: number
  /** How many rounds were won. */
  wins: number
  /** How many rounds were lost. */
  losses: number
  /** The word's hint. */
  hint?: string
  /** The word's category. */
  category?: string
  /** The word's picture or sound. */
  clue?: Clue
  /** The word with all its fields. It is only set once the round is over. */
  answer?: W
}

/** A seed for shuffling a list. The same seed gives the same order in every release. */
export type Seed = string | number

/** A function that returns the word for a round, or a promise of it. `index` is the number of rounds dealt so far. */
export type WordSource<W extends Word = Word> = (request: {
  index: number
  alphabet: Alphabet
  seed?: Seed
  signal?: AbortSignal
}) => WordInput<W> | Promise<WordInput<W>>
