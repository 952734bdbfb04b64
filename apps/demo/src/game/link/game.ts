import { normalizeWord, type Alphabet, type GameOptions, type Word } from 'hangman-core'
import { withEmojiDrawn } from './clues.js'
import { withSafeDescription, withWordHidden } from './hide-word.js'

/** The values that a link of this version can hold. They do not follow the site's settings, which may change. */
export const RULE_CHOICES = {
  figure: ['gallows', 'snowman', 'flower', 'balloons'],
  order: ['shuffled', 'listed'],
  hints: ['always', 'on-request', 'never'],
} as const

/** The longest title, in UTF-16 code units, as a text field counts them. */
export const TITLE_LENGTH = 80

type Chosen = { [Name in keyof typeof RULE_CHOICES]: (typeof RULE_CHOICES)[Name][number] }

/** The rules that version 2 added. Each is off where it is left out. */
export interface Extras {
  /** A button says the word, as its clue. */
  spoken?: boolean
  /** Hits, misses and results make a sound. */
  sounds?: boolean
  /** The time for each word. */
  seconds?: number
  /** A pupil may guess the whole word. */
  wholeWord?: boolean
  /** A hint has a gap where it names its word. */
  hideWord?: boolean
  /** Entries that are spelled alike, such as `sie` and `Sie`, are each played. */
  repeats?: boolean
}

/** How a list is played. */
export interface Rules extends Chosen, Extras {
  /** It may be empty. */
  title: string
  lives: number
  /** How many of the words each pupil plays; `null` for all. */
  rounds: number | null
}

/** Everything that a link holds. */
export interface Game extends Rules {
  words: readonly Word[]
  alphabet: Alphabet
}

/** The rules of a new game. */
export const DEFAULT_RULES: Rules = {
  title: '',
  lives: 6,
  figure: 'gallows',
  order: 'shuffled',
  rounds: null,
  hints: 'always',
}

/** How many words each pupil plays. */
export function roundsOf({ words, alphabet, rounds, repeats }: Game): number | 'all' {
  const wanted = Math.min(rounds ?? Infinity, words.length)
  if (repeats && wanted === words.length) return 'all'
  // Short of them all, the core deals each spelling once.
  const count = Math.min(wanted, new Set(words.map((word) => normalizeWord(word, alphabet.lang))).size)
  return count === words.length ? 'all' : count
}

/** The words with their hints and pictures as a pupil gets them. */
export const wordsOf = ({ words, hideWord }: Game): Word[] =>
  words.map((word) => withEmojiDrawn(withSafeDescription(hideWord ? withWordHidden(word) : word)))

/** The options that play a link's game. No entry comes twice, however many rounds it asks for. */
export function optionsOf(game: Game) {
  const { alphabet, lives, order, seconds } = game
  return {
    words: wordsOf(game),
    alphabet,
    maxWrong: lives,
    shuffle: order === 'shuffled',
    rounds: roundsOf(game),
    timeLimitMs: seconds && seconds * 1000,
    pauseWhenAway: seconds ? true : undefined,
  } satisfies GameOptions
}

/** How a link's game is shown, under the names that `<Hangman>`, its parts and the element give these props. */
export const propsOf = ({ hints, spoken, sounds, wholeWord }: Rules) => ({
  showHint: hints,
  speak: spoken ? ('clue' as const) : undefined,
  sounds,
  allowSolve: wholeWord,
})

/** How a pupil sees a link's game: on the class page, in a downloaded file and in the script snippet alike. */
export const lookOf = (game: Game) =>
  ({
    ...propsOf(game),
    figure: game.figure,
    letterCase: 'as-written',
    confirmGiveUp: true,
    waitForStart: Boolean(game.seconds),
    showProgress: true,
    showSummary: true,
  }) as const
