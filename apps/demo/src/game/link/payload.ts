import { checkWord, type Alphabet, type Word } from 'hangman-core'
import { fieldsOf } from '../../storage/store.js'
import { LinkError } from './fault.js'
import { RULE_CHOICES, TITLE_LENGTH, type Game, type Rules } from './game.js'

/** The most keys that a game can have. */
export const MAX_KEYS = 200
const MAX_FOLD_LENGTH = 8

/** Keys as one text, which is shorter, unless one of them is several code points. */
const joined = (keys: readonly string[]) => (keys.every((key) => [...key].length === 1) ? keys.join('') : keys)

function entryOf({ word, hint = '', category }: Word): string | string[] {
  if (category) return [word, hint, category]
  return hint ? [word, hint] : word
}

/** A game as a link stores it. The alphabet is spelled out, so that a later change to a language alters no link. */
export function toPayload({ title, lives, figure, order, rounds, hints, alphabet, words }: Game): object {
  const { lang, dir, letters, rows, fold } = alphabet
  const keys = { lang, dir, letters: joined(letters), rows: rows?.map(joined), fold }
  return { title, lives, figure, order, rounds, hints, alphabet: keys, words: words.map(entryOf) }
}

function damaged(): never {
  throw new LinkError('damaged')
}

const list = (value: unknown, max = Infinity): unknown[] =>
  Array.isArray(value) && value.length <= max ? value : damaged()
const text = (value: unknown, max = Infinity): string =>
  typeof value === 'string' && value.length <= max ? value : damaged()
const count = (value: unknown, max = Infinity): number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= max ? value : damaged()
const oneOf = <Value>(value: unknown, values: readonly Value[]): Value =>
  values.find((known) => known === value) ?? damaged()

function readKeys(value: unknown): string[] {
  const keys = typeof value === 'string' ? [...value] : list(value).map((key) => text(key))
  if (keys.length > MAX_KEYS) throw new LinkError('too-many-keys')
  return keys
}

function readAlphabet(data: unknown): Alphabet {
  const { lang, dir, letters, rows, fold } = fieldsOf(data)
  const alphabet: Alphabet = { lang: text(lang, 35), letters: readKeys(letters) }
  if (dir !== undefined) alphabet.dir = oneOf(dir, ['ltr', 'rtl'] as const)
  if (rows !== undefined) alphabet.rows = list(rows, MAX_KEYS).map(readKeys)
  if (fold !== undefined) {
    const folds = Object.entries(fieldsOf(fold)).map(([letter, keys]) => [letter, text(keys, MAX_FOLD_LENGTH)])
    alphabet.fold = Object.fromEntries(folds)
  }
  return alphabet
}

function readWord(entry: unknown, alphabet: Alphabet): Word {
  const [word = '', hint, category] = typeof entry === 'string' ? [entry] : list(entry, 3).map((cell) => text(cell))
  return checkWord(word, alphabet) ? damaged() : { word, ...(hint && { hint }), ...(category && { category }) }
}

/** Checks rules that came from outside, and throws a {@link LinkError} unless all are valid. */
export function readRules(data: unknown): Rules {
  const { title, lives, figure, order, rounds, hints } = fieldsOf(data)
  return {
    title: text(title, TITLE_LENGTH),
    lives: count(lives, 99),
    figure: oneOf(figure, RULE_CHOICES.figure),
    order: oneOf(order, RULE_CHOICES.order),
    rounds: rounds === null ? null : count(rounds),
    hints: oneOf(hints, RULE_CHOICES.hints),
  }
}

/** Checks a payload that came from outside, and throws a {@link LinkError} unless every word of it can be played. */
export function fromPayload(data: unknown): Game {
  const saved = fieldsOf(data)
  const alphabet = readAlphabet(saved.alphabet)
  const words = list(saved.words).map((entry) => readWord(entry, alphabet))
  return words.length > 0 ? { ...readRules(data), alphabet, words } : damaged()
}
