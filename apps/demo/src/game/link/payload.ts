import { checkWord, type Alphabet, type Clue, type Word } from 'hangman-core'
import { fieldsOf } from '../../storage/store.js'
import { isAddress, isEmoji } from './clues.js'
import { LinkError } from './fault.js'
import { RULE_CHOICES, TITLE_LENGTH, type Extras, type Game, type Rules } from './game.js'

/** The most keys that a game can have. */
export const MAX_KEYS = 200
const MAX_FOLD_LENGTH = 8
const MAX_SECONDS = 3600

/** Keys as one text, which is shorter, unless one of them is several code points. */
const asText = (keys: readonly string[]) => (keys.every((key) => [...key].length === 1) ? keys.join('') : keys)

const withoutBlanks = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => value || name === 'word')) as Fields

const needsObject = ({ annotation, clue }: Word) => Boolean(annotation || clue)

const extrasOf = ({ spoken, sounds, seconds, wholeWord, hideWord, repeats }: Extras): Extras =>
  withoutBlanks({ spoken, sounds, seconds, wholeWord, hideWord, repeats })

/** The oldest version that can hold a game, so that a link opens on as many copies of the site as it can. */
export function versionFor(game: Game): number {
  const hasExtras = Object.keys(extrasOf(game)).length > 0
  const { signs, joined, keystrokes } = game.alphabet
  return hasExtras || signs || joined || keystrokes || game.words.some(needsObject) ? 2 : 1
}

function entryOf(entry: Word): string | string[] | Word {
  const { word, hint = '', category, annotation, clue } = entry
  if (needsObject(entry)) return withoutBlanks({ word, hint, category, annotation, clue })
  if (category) return [word, hint, category]
  return hint ? [word, hint] : word
}

/** A game as a link stores it. The alphabet is spelled out, so that a later change to a language alters no link. */
export function toPayload(game: Game): object {
  const { title, lives, figure, order, rounds, hints, alphabet, words } = game
  const { lang, dir, letters, rows, fold, signs, joined, keystrokes } = alphabet
  const script = { signs: signs && asText(signs), joined, keystrokes }
  const keys = { lang, dir, letters: asText(letters), rows: rows?.map(asText), fold, ...script }
  return { title, lives, figure, order, rounds, hints, ...extrasOf(game), alphabet: keys, words: words.map(entryOf) }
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

const readTable = (data: unknown): Record<string, string> =>
  Object.fromEntries(Object.entries(fieldsOf(data)).map(([from, keys]) => [from, text(keys, MAX_FOLD_LENGTH)]))

function readAlphabet(data: unknown): Alphabet {
  const { lang, dir, letters, rows, fold, signs, joined, keystrokes } = fieldsOf(data)
  const alphabet: Alphabet = { lang: text(lang, 35), letters: readKeys(letters) }
  if (dir !== undefined) alphabet.dir = oneOf(dir, ['ltr', 'rtl'] as const)
  if (rows !== undefined) alphabet.rows = list(rows, MAX_KEYS).map(readKeys)
  if (fold !== undefined) alphabet.fold = readTable(fold)
  if (signs !== undefined) alphabet.signs = readKeys(signs)
  if (joined !== undefined) alphabet.joined = oneOf(joined, [true, false])
  if (keystrokes !== undefined) alphabet.keystrokes = readTable(keystrokes)
  return alphabet
}

const address = (value: unknown): string => (value === '' || isAddress(text(value)) ? text(value) : damaged())

function readClue(data: unknown): Clue {
  const { image = '', alt = '', audio = '' } = fieldsOf(data)
  const picture = isEmoji(text(image)) ? text(image) : address(image)
  const clue = withoutBlanks({ image: picture, alt: text(alt), audio: address(audio) })
  return clue.image || clue.audio ? clue : damaged()
}

function fieldsOfEntry(entry: unknown, version: number): Record<string, unknown> {
  if (typeof entry === 'string') return { word: entry }
  if (version > 1 && !Array.isArray(entry)) return fieldsOf(entry)
  const [word, hint, category] = list(entry, 3)
  return { word, hint, category }
}

function readWord(entry: unknown, alphabet: Alphabet, version: number): Word {
  const { word, hint = '', category = '', annotation = '', clue } = fieldsOfEntry(entry, version)
  if (checkWord(text(word), alphabet)) damaged()
  return withoutBlanks({
    word: text(word),
    hint: text(hint),
    category: text(category),
    annotation: text(annotation),
    clue: clue === undefined ? undefined : readClue(clue),
  })
}

function readExtras(data: unknown): Extras {
  const { spoken, sounds, seconds, wholeWord, hideWord, repeats } = fieldsOf(data)
  const flag = (value: unknown = false) => oneOf(value, [true, false])
  return extrasOf({
    spoken: flag(spoken),
    sounds: flag(sounds),
    seconds: seconds === undefined ? undefined : count(seconds, MAX_SECONDS),
    wholeWord: flag(wholeWord),
    hideWord: flag(hideWord),
    repeats: flag(repeats),
  })
}

function readFirstRules(data: unknown): Rules {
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

/** Checks rules that came from outside, and throws a {@link LinkError} unless all are valid. */
const readRules = (data: unknown): Rules => ({ ...readFirstRules(data), ...readExtras(data) })

/** Checks a payload that came from outside, and throws a {@link LinkError} unless every word of it can be played. */
export function fromPayload(data: unknown, version: number): Game {
  const saved = fieldsOf(data)
  const alphabet = readAlphabet(saved.alphabet)
  const words = list(saved.words).map((entry) => readWord(entry, alphabet, version))
  const rules = version > 1 ? readRules(data) : readFirstRules(data)
  return words.length > 0 ? { ...rules, alphabet, words } : damaged()
}
