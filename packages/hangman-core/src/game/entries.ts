// The entries of a `words` array: which can be played, in what order, and which of them a game has used.
import type { HangmanError } from '../error.js'
import { checkWord, normalizeWord, toWord } from '../rules/word.js'
import { firstPass } from '../sources/deck.js'
import { allSkippedError, fromList } from '../sources/from-list.js'
import type { Alphabet, Seed, Word, WordInput } from '../types.js'
import { isSameJson, memoize } from '../memoize.js'
import { listOf, rulesOf, type Settings } from './options.js'

/** An entry as it was when it was dealt. The host may edit, reorder or remove entries after that. */
export interface Entry {
  word: Word
  /** Whether another entry had the same spelling, so that the spelling alone does not identify this one. */
  hasTwin?: boolean
}

interface Skip {
  word: Word
  error: HangmanError
  index: number
}

const checkList = memoize((list: readonly WordInput[], alphabet: Alphabet) => {
  const playable: Word[] = []
  const skipped: Skip[] = []
  for (const [index, input] of list.entries()) {
    const error = checkWord(input, alphabet)
    if (error) skipped.push({ word: toWord(input), error, index })
    else playable.push(typeof input === 'string' ? toWord(input) : input)
  }
  return { playable, skipped }
})

/** The entries that can be played, and those that cannot, with the reason. */
export const checkEntries = (options: Settings) => checkList(listOf(options), rulesOf(options).alphabet)

/** The error for a list that has no word to deal. */
export const noPlayableWord = (options: Settings): HangmanError =>
  allSkippedError(listOf(options), rulesOf(options).alphabet)

const sourceOf = memoize((list: readonly WordInput[], shuffle: boolean) => fromList(list, { shuffle }))

/** The word for a round of a game that may repeat its words. It throws if there is none. */
export function wordAt(index: number, seed: Seed, options: Settings): Word {
  const shuffle = options.shuffle !== false
  // Without shuffling, fromList would throw at an unplayable word and never get past it.
  const list = shuffle ? listOf(options) : checkEntries(options).playable
  if (list.length === 0) throw noPlayableWord(options)
  return toWord(sourceOf(list, shuffle)({ index, seed, alphabet: rulesOf(options).alphabet }) as WordInput)
}

/**
 * Compares only primitive fields, such as a hint or an id. Nested values, such as a picture's URL, may have changed.
 */
export const haveSamePlainFields = (a: Word, b: Word): boolean =>
  Object.entries({ ...a, ...b }).every(
    ([name, value]) => Object(value) === value || Reflect.get(a, name) === Reflect.get(b, name),
  )

/** Finds a dealt entry among the list's current entries with the same spelling. */
function match({ word, hasTwin }: Entry, alike: readonly Word[]): Word | undefined {
  if (alike.length === 1 && !hasTwin) return alike[0]
  return alike.find((each) => isSameJson(each, word)) ?? alike.find((each) => haveSamePlainFields(each, word))
}

const spelledAs = memoize((list: readonly WordInput[], text: string) =>
  list.filter((input) => (typeof input === 'string' ? input : input?.word) === text).map(toWord),
)

/** The current version of a dealt entry, or `undefined` if it was removed from the list. */
export const findEntry = (entry: Entry, options: Settings): Word | undefined =>
  match(entry, spelledAs(listOf(options), entry.word.word))

const spellingOf = memoize((word: Word) => normalizeWord(word.word))

const indexOf = memoize((playable: readonly Word[], seed: Seed | undefined) => {
  const order = [...firstPass(playable, seed)]
  const bySpelling = new Map<string, Word[]>()
  for (const word of order) {
    const alike = bySpelling.get(spellingOf(word)) ?? []
    alike.push(word)
    bySpelling.set(spellingOf(word), alike)
  }
  return { order, bySpelling }
})

const unusedIn = memoize(({ order, bySpelling }: ReturnType<typeof indexOf>, used: readonly Entry[], last?: Entry) => {
  const taken = new Set<Word | undefined>()
  for (const entry of last ? [...used, last] : used) {
    const alike = bySpelling.get(spellingOf(entry.word)) ?? []
    const free = alike.filter((word) => !taken.has(word))
    taken.add(match(entry, free))
  }
  return order.filter((word) => !taken.has(word))
})

/** A pass that plays each of its words once. */
interface Pass {
  words: readonly Word[]
  /** Without a seed, the words keep their order. */
  seed: Seed | undefined
  used: readonly Entry[]
  current: Entry | undefined
  /** How many rounds have begun. An old save may have more rounds than recorded entries. */
  rounds: number
}

/** Counts the unused words of a pass, and finds the entry for the next round. */
export function unusedEntries({ words, seed, used, current, rounds }: Pass) {
  const index = indexOf(words, seed)
  const unused = unusedIn(index, used, current)
  // A round with no recorded entry counts as the first unused one, since entries are dealt in this order.
  const unrecorded = Math.max(0, rounds - used.length - (current ? 1 : 0))

  /** Returns the next entry. For a word passed to `newWord(word)`, that is its own entry, if it has one. */
  function next(given?: Word): Entry | undefined {
    const alike = given ? unused.filter((each) => spellingOf(each) === spellingOf(given)) : []
    const word = (given && match({ word: given }, alike)) ?? alike[0] ?? unused[unrecorded]
    if (!word) return undefined
    return index.bySpelling.get(spellingOf(word))!.length > 1 ? { word, hasTwin: true } : { word }
  }
  return { count: Math.max(0, unused.length - unrecorded), next }
}
