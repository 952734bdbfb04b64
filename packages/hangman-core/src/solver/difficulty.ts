import { DEFAULT_RULES } from '../rules/reducer.js'
import type { Alphabet } from '../types.js'
import { hitChances, rank, type Knowledge } from './chances.js'
import { HIDDEN, type Clues } from './clues.js'
import type { Lexicon } from './lexicon.js'
import { createEncoder } from './spelling.js'

/** Counts the misses of a player with unlimited lives who always guesses the most likely letter. */
function countMisses(secret: number[], start: Clues, chancesFor: (clues: Clues) => number[]): number {
  let { pattern, open } = start
  let misses = 0
  while (pattern.includes(HIDDEN)) {
    const guess = rank(chancesFor({ ...start, pattern, open }), open)[0]!
    open = open.map((isOpen, letter) => isOpen && letter !== guess)
    pattern = pattern.map((letter, at) => (secret[at] === guess ? guess : letter))
    if (!secret.includes(guess)) misses++
  }
  return misses
}

function countLetters(lexicon: Lexicon, alphabet: Alphabet): number[] {
  const counts = alphabet.letters.map(() => 0)
  for (const { letters } of lexicon.values()) for (let at = 0; at < letters.length; at++) counts[letters[at]!]!++
  return counts
}

/**
 * Rates a word's difficulty from 0 to 1, by the misses of two simulated players. The expert knows the dictionary. The
 * beginner knows only letter frequencies, which still separates the words of a list so short that the expert rarely
 * misses.
 */
export function createRater(knowledge: Knowledge, alphabet: Alphabet): (word: string) => number {
  const counts = countLetters(knowledge.lexicon, alphabet)
  const encode = createEncoder(alphabet)
  return (word) => {
    const { shape, letters: secret } = encode(word)
    const start = { shape, pattern: secret.map(() => HIDDEN), open: counts.map(() => true) }
    const expert = countMisses(secret, start, (clues) => hitChances(knowledge, clues))
    const beginner = countMisses(secret, start, () => counts)
    const misses = (3 * expert + beginner) / 4
    return misses / (misses + DEFAULT_RULES.maxWrong)
  }
}
