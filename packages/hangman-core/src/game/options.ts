import { invalidOption, type HangmanError } from '../error.js'
import { checkRules, DEFAULT_RULES, type Rules } from '../rules/reducer.js'
import type { WordInput } from '../types.js'
import { haveSameItems, isSameJson } from '../memoize.js'
import type { GameOptions } from './types.js'

/** The options without the callbacks. */
export type Settings = Omit<GameOptions, `on${string}`>

const NO_WORDS: readonly WordInput[] = []

/** The array of words. It is empty if `words` is a source, or is missing. */
export const listOf = ({ words }: Settings): readonly WordInput[] => (Array.isArray(words) ? words : NO_WORDS)

/** The lesson's id as text, so that 7 and "7" are the same lesson. */
export const idOf = (gameId: unknown): string | undefined =>
  typeof gameId === 'string' || typeof gameId === 'number' ? String(gameId) : undefined

/** The rules for the next word. Both fields are always set, so that removing an option restores its default. */
export const rulesOf = ({ maxWrong, alphabet }: Settings): Rules => ({
  maxWrong: maxWrong ?? DEFAULT_RULES.maxWrong,
  alphabet: alphabet ?? DEFAULT_RULES.alphabet,
})

/** The `rounds` option, if it is a positive integer. */
export const roundsOf = ({ rounds }: Settings): number | undefined =>
  typeof rounds === 'number' && Number.isInteger(rounds) && rounds >= 1 ? rounds : undefined

/** The `timeLimitMs` option, if it is a finite, positive number. */
export const timeLimitOf = ({ timeLimitMs: limit }: Settings): number | undefined =>
  typeof limit === 'number' && Number.isFinite(limit) && limit > 0 ? limit : undefined

/** Validates the options. Returns the error, or `undefined` if they are valid. */
export function checkOptions(options: Settings): HangmanError | undefined {
  const rounds = options.rounds ?? Infinity
  const timeLimitMs = options.timeLimitMs ?? Infinity
  if (rounds === 'all' && typeof options.words === 'function') {
    return invalidOption('rounds', rounds, 'A word source has no end: use a number, or an array of words.')
  }
  if (rounds !== 'all' && rounds !== Infinity && roundsOf(options) === undefined) {
    return invalidOption('rounds', rounds, 'Use a whole number, 1 or more, or "all".')
  }
  if (timeLimitMs !== Infinity && timeLimitOf(options) === undefined) {
    return invalidOption('timeLimitMs', timeLimitMs, 'Use a number of milliseconds above 0.')
  }
  return checkRules(rulesOf(options))
}

/**
 * Whether the server and the browser would deal the same first word. It can then be dealt before `start()`, for server
 * rendering.
 */
export const hasFixedOrder = ({ words, seed, shuffle }: Settings): boolean =>
  Array.isArray(words) && (seed != null || shuffle === false || words.length === 1)

/**
 * Whether the options switch to another lesson or save. Adding a `storageKey` for the first time only saves the current
 * game.
 */
export const isAnotherGame = (before: Settings, after: Settings): boolean =>
  idOf(after.gameId) !== idOf(before.gameId) || (Boolean(before.storageKey) && after.storageKey !== before.storageKey)

function dealingOf(options: Settings): unknown[] {
  const { maxWrong, alphabet } = rulesOf(options)
  return [maxWrong, alphabet, options.shuffle ?? true, options.seed ?? undefined, typeof options.words]
}

/** Whether the rules, the order or the type of `words` changed. Both arguments must come from `withStableValues`. */
export const dealsDifferently = (before: Settings, after: Settings): boolean =>
  !haveSameItems(dealingOf(before), dealingOf(after))

/**
 * Keeps the identity of `words` and `alphabet` until their contents change, so that results can be cached. The app may
 * pass new objects on every render, or mutate its array.
 */
export function withStableValues(given: GameOptions, before: GameOptions = {}): GameOptions {
  const { words, alphabet } = given
  const isSameList = Array.isArray(before.words) && haveSameItems(before.words, listOf(given))
  return {
    ...given,
    words: Array.isArray(words) ? (isSameList ? before.words : [...words]) : words,
    alphabet: isSameJson(alphabet, before.alphabet) ? before.alphabet : alphabet,
  }
}
