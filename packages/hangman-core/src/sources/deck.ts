// Saved games and daily words depend on this exact order. It is pinned by test vectors, and can never change.
import { toWord } from '../rules/word.js'
import type { Seed, WordInput } from '../types.js'

/** A stream of whole numbers, each below the limit that it is asked with. */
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

/** A Fisher–Yates shuffle that does only the work for the items taken from it. */
function* shuffled<Item>(items: readonly Item[], seed: string): Generator<Item> {
  const random = randomFrom(seed)
  const moved = new Map<number, number>()
  for (let place = 0; place < items.length; place++) {
    const other = place + random(items.length - place)
    yield items[moved.get(other) ?? other]!
    moved.set(other, moved.get(place) ?? place)
  }
}

/**
 * Deals the accepted words of a list by index, each once per pass, ignoring case. Without a seed they keep their
 * order. The list is read only as far as the index needs, so the first word of a huge list comes at once.
 */
export function createDeck(
  words: readonly WordInput[],
  seed: Seed | undefined,
  accept: (word: WordInput) => boolean,
): (index: number) => WordInput | undefined {
  const unread = seed === undefined ? words.values() : shuffled(words, `${seed}:0`)
  const deck: WordInput[] = []
  const seen = new Set<string>()
  const orderOf = (pass: number) => (pass ? [...shuffled(deck, `${seed}:${pass}`)] : deck)

  return (index) => {
    while (deck.length <= index) {
      const { done, value: word } = unread.next()
      if (done) break
      const text = `${toWord(word).word}`.normalize().toLowerCase()
      if (!seen.has(text) && accept(word) && seen.add(text)) deck.push(word)
    }
    const pass = Math.floor(index / deck.length)
    const place = index % deck.length
    // Two words can only take turns.
    if (!pass || deck.length < 3 || seed === undefined) return deck[place]
    // A pass never opens with the word that closed the one before: its first two words swap.
    const order = orderOf(pass)
    return order[place < 2 && order[0] === orderOf(pass - 1).at(-1) ? 1 - place : place]
  }
}
