// Saved games and daily words depend on this exact order. It is pinned by test vectors, and can never change.
import { normalizeWord } from '../rules/word.js'
import type { Seed, WordInput } from '../types.js'

/** A seeded random generator. Each call returns an integer from 0 to `limit - 1`. */
function randomFrom(seed: string): (limit: number) => number {
  const mix = (value: number) => {
    value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
    return (value ^ (value >>> 16)) >>> 0
  }
  let state = 0
  for (let index = 0; index < seed.length; index++) state = mix(state + seed.charCodeAt(index))
  return (limit) => Math.floor((mix((state = (state + 0x9e3779b9) | 0)) / 2 ** 32) * limit)
}

/** A lazy Fisher–Yates shuffle: it only does the work for the items that are taken. */
function* shuffled<Item>(items: readonly Item[], seed: string): Generator<Item> {
  const random = randomFrom(seed)
  const moved = new Map<number, number>()
  for (let place = 0; place < items.length; place++) {
    const other = place + random(items.length - place)
    yield items[moved.get(other) ?? other]!
    moved.set(other, moved.get(place) ?? place)
  }
}

/** The entries of a list in the order of its first pass. Without a seed they keep their order. */
export const firstPass = <Entry>(entries: readonly Entry[], seed: Seed | undefined): IterableIterator<Entry> =>
  seed === undefined ? entries.values() : shuffled(entries, `${seed}:0`)

/** The order of a later pass through the list. It never starts with the last word of the previous pass. */
function laterPass<Entry>(deck: Entry[], seed: Seed, pass: number): Entry[] {
  const orderOf = (number: number) => (number === 0 ? deck : [...shuffled(deck, `${seed}:${number}`)])
  const order = orderOf(pass)
  if (order[0] === orderOf(pass - 1).at(-1)) order.unshift(...order.splice(1, 1))
  return order
}

/** Returns the word for a round's index, or `undefined` if the list is empty. */
export type Deck<Entry> = (index: number) => Entry | undefined

interface DeckOptions<Entry> {
  /** Without a seed, the words keep their order. */
  seed: Seed | undefined
  /** The language for detecting duplicate words. */
  lang?: string
  accept?: (word: Entry) => boolean
}

/**
 * Deals the accepted words of a list, each once per pass. It reads the list lazily, so the first word of a huge list is
 * fast.
 */
export function createDeck<Entry extends WordInput>(
  words: readonly Entry[],
  { seed, lang, accept = () => true }: DeckOptions<Entry>,
): Deck<Entry> {
  const unread = firstPass(words, seed)
  const deck: Entry[] = []
  const seen = new Set<string>()
  let latest = { pass: 0, order: deck }

  function readUpTo(index: number): void {
    while (deck.length <= index) {
      const { done, value: word } = unread.next()
      if (done) return
      if (!accept(word)) continue
      const name = normalizeWord(word, lang)
      if (!seen.has(name)) deck.push(word)
      seen.add(name)
    }
  }

  return (index) => {
    readUpTo(index)
    // With only two words, they simply alternate.
    if (index < deck.length || deck.length < 3 || seed === undefined) return deck[index % deck.length]
    const pass = Math.floor(index / deck.length)
    if (latest.pass !== pass) latest = { pass, order: laterPass(deck, seed, pass) }
    return latest.order[index % deck.length]
  }
}
