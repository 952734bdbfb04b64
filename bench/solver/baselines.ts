import type { HangmanView } from '../../packages/hangman-core/src/index.js'
import type { Solver } from '../../packages/hangman-core/src/solver/index.js'
import { keysOf } from '../../packages/hangman-core/src/rules/letters.js'
import type { Dictionary } from './dictionary.js'
import { nameOf, type Player } from './games.js'

/** The keys that the words have, first the one that is in most of them. */
function byFrequency({ words, alphabet }: Dictionary): string[] {
  const counts = new Map<string, number>()
  for (const word of words) {
    for (const key of new Set(keysOf(word, alphabet))) counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  return alphabet.letters.filter((key) => counts.has(key)).sort((a, b) => counts.get(b)! - counts.get(a)!)
}

const firstUnused = (order: readonly string[], { keys }: HangmanView) =>
  order.find((key) => keys.some(({ letter, state }) => letter === key && state === 'unused'))

/** Plays the keys in one order, whatever the view shows. */
export function fixedOrder(dictionary: Dictionary): Player {
  const order = [...byFrequency(dictionary), ...dictionary.alphabet.letters]
  return (view) => firstUnused(order, view)
}

/** Plays the key that is in most candidates, and the fixed order when no candidate is left. */
export function mostCandidates(dictionary: Dictionary, { candidates }: Solver): Player {
  const fallback = fixedOrder(dictionary)
  const answers = new Map<string, string | undefined>()
  return (view) => {
    const name = nameOf(view)
    if (!answers.has(name)) {
      const order = byFrequency({ ...dictionary, words: candidates(view) })
      answers.set(name, firstUnused(order, view) ?? fallback(view))
    }
    return answers.get(name)
  }
}
