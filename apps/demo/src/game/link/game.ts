import { normalizeWord, type Alphabet, type GameOptions, type Word } from 'hangman-core'

/** The values that a link of this version can hold. They do not follow the site's settings, which may change. */
export const RULE_CHOICES = {
  figure: ['gallows', 'snowman', 'flower', 'balloons'],
  order: ['shuffled', 'listed'],
  hints: ['always', 'on-request', 'never'],
} as const

/** The longest title, in UTF-16 code units, as a text field counts them. */
export const TITLE_LENGTH = 80

type Chosen = { [Name in keyof typeof RULE_CHOICES]: (typeof RULE_CHOICES)[Name][number] }

/** How a list is played. */
export interface Rules extends Chosen {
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

/** The options that play a link's game. No entry comes twice, however many rounds it asks for. */
export function optionsOf({ words, alphabet, lives, order, rounds }: Game): GameOptions {
  const different = new Set(words.map((word) => normalizeWord(word, alphabet.lang))).size
  const count = Math.min(rounds ?? Infinity, different)
  const shuffle = order === 'shuffled'
  return { words, alphabet, maxWrong: lives, shuffle, rounds: count === words.length ? 'all' : count }
}
