/** A word or phrase to guess. Any further fields are kept, and come back in {@link HangmanView.answer}. */
export interface Word {
  /** The secret, in its proper spelling. */
  word: string
  /** A clue. One emoji is a picture clue. */
  hint?: string
  /** What kind of thing it is. */
  category?: string
  /** A picture or a sound to guess from. */
  clue?: Clue
  /** A note such as "-e", "went, gone" or "/kæt/". It is never guessed, and is shown only with the answer. */
  annotation?: string
}

/** A picture or a sound to guess from. */
export interface Clue {
  /** The address of a picture. */
  image?: string
  /** Describes the picture, without giving the word away. */
  alt?: string
  /** The address of a sound. */
  audio?: string
}

/** A word, with or without a hint. */
export type WordInput<W extends Word = Word> = string | W

/** The keys of a language, as plain data. */
export interface Alphabet {
  /** A BCP 47 tag. It decides how letters change case. */
  lang: string
  /** The writing direction; left to right unless given. */
  dir?: 'ltr' | 'rtl'
  /** The keys: single lower-case letters, in dictionary order. */
  letters: readonly string[]
  /** The national keyboard layout, each row in the writing direction. */
  rows?: readonly (readonly string[])[]
  /** Letters that are found by other keys, such as `{ ς: 'σ', œ: 'oe' }`. */
  fold?: Record<string, string>
  /**
   * Marks that belong to the spelling but have no key, such as the vowel signs of Hindi. They are shown on the blanks,
   * and count in an attempt at the whole word. Two signs count as one if `fold` leads from one to the other.
   */
  signs?: readonly string[]
  /** Whether letters join or form syllables in writing, so that a finished word is also shown in one piece. */
  joined?: boolean
  /** What a Latin keyboard types for a key, such as `{ ka: 'か' }`, for a script that is typed by an input method. */
  keystrokes?: Record<string, string>
}

/** What a player can do in a round. The reducer picks the letter of a `reveal`, and records it. */
export type Move =
  | { type: 'guess'; letter: string }
  | { type: 'solve'; word: string }
  | { type: 'reveal'; letter?: string }
  | { type: 'surrender'; reason?: 'timeout' }

/** A move, or the start of a round. Rules that `newWord` leaves out carry over from the last round. */
export type Action = Move | { type: 'newWord'; word: WordInput; maxWrong?: number; alphabet?: Alphabet }

/** All that is stored of a round. Everything else about it is derived. */
export interface Round {
  /** The word to guess. */
  secret: Word
  /** The number of lives, from 1 to 99. */
  maxWrong: number
  /** The keys that the round is played with. */
  alphabet: Alphabet
  /** The moves that counted, oldest first. */
  moves: readonly Move[]
}

/** A game. It is plain JSON, and is the saved format. It holds the secret. */
export interface HangmanState {
  /** The version of the saved format. */
  version: 1
  /** The latest round, running or finished. */
  round: Round | null
  /** How many rounds have begun. */
  dealt: number
  /** How many rounds were won. */
  wins: number
  /** How many rounds were lost. */
  losses: number
}

/**
 * One place in the word. A `given` character, such as a space, needs no guess; a `missed` one shows after a loss. A
 * `hidden` one has the {@link Alphabet.signs} that its letter bears, if any.
 */
export type HangmanSlot = { state: 'hidden'; signs?: string } | { state: 'found' | 'missed' | 'given'; char: string }

/** One key of the alphabet. */
export interface HangmanKey {
  /** The key's letter, in lower case. */
  letter: string
  /** Whether it was played, and how that went. */
  state: 'unused' | 'hit' | 'miss'
}

/** What a player may see of a game. While a round runs, it holds no hidden letter. */
export interface HangmanView<W extends Word = Word> {
  /** `idle` until the first word is dealt. */
  status: 'idle' | 'playing' | 'won' | 'lost'
  /** The word, place by place. */
  slots: HangmanSlot[]
  /** The alphabet, key by key. */
  keys: HangmanKey[]
  /** The round's moves. A move is a `hit` when it uncovered something. */
  moves: (Move & { hit: boolean })[]
  /** The round's alphabet. */
  alphabet: Alphabet
  /** The lives spent. */
  wrong: number
  /** The lives that the round began with. */
  maxWrong: number
  /** The lives left. */
  lives: number
  /** How many rounds have begun. */
  dealt: number
  /** How many rounds were won. */
  wins: number
  /** How many rounds were lost. */
  losses: number
  /** The secret's hint. */
  hint?: string
  /** The secret's category. */
  category?: string
  /** The secret's picture or sound. */
  clue?: Clue
  /** The secret, once the round is over. */
  answer?: W
}

/** Decides the order of a shuffled list. The same seed gives the same order in every release. */
export type Seed = string | number

/** Gives the word for a round. `index` is the number of rounds dealt so far. */
export type WordSource<W extends Word = Word> = (request: {
  index: number
  alphabet: Alphabet
  seed?: Seed
  signal?: AbortSignal
}) => WordInput<W> | Promise<WordInput<W>>
