import { MAX_LETTERS, tabulate } from './families.js'
import type { Matches } from './matches.js'

// The search budget counts words examined, not time, so that every machine gives the same result.
const WORK_PER_WORD = 1000
const MAX_WORK = 1_000_000
const WORK_PER_POSITION = 12
/** With more words than this, the budget would run out before two letters were compared. */
const MAX_WORDS = MAX_WORK / 40
/** How many more first guesses are compared at each pass. */
const WIDENING = 2

/** The best play found from a position. */
interface Plan {
  letter: number
  /** How many of the words it loses. */
  losses: number
  /** How far that search was allowed to deviate from the most common letters. */
  leeway: number
}

/** Hashes a position. A rare collision can make a guess worse, but never invalid. */
function nameOf(words: readonly number[], lives: number): number {
  let hash = lives
  for (const word of words) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word
  return (hash ^ (hash >>> 15)) & 0x3fffffff
}

/** The letters that occur in at least one word, most common first. */
function byCount(counts: readonly number[]): number[] {
  const letters: number[] = []
  for (let letter = 0; letter < counts.length; letter++) {
    if (!counts[letter]) continue
    let at = letters.length
    for (; at && counts[letters[at - 1]!]! < counts[letter]!; at--) letters[at] = letters[at - 1]!
    letters[at] = letter
  }
  return letters
}

/**
 * Finds the letter that loses the fewest matching words, within a fixed budget. It is a limited discrepancy search: the
 * first pass always plays the most common letter, and each later pass may deviate one step further.
 *
 * @param ranked - The letters that occur in the matches, most common first. On a tie, the earlier one is chosen.
 */
export function searchLetter(matches: Matches, ranked: readonly number[], livesLeft: number): number {
  if (matches.rows.length > MAX_WORDS) return ranked[0]!
  const letters = ranked.slice(0, MAX_LETTERS)
  const { count, split } = tabulate(matches, letters)
  const plans = new Map<number, Plan>()
  let work = Math.min(MAX_WORK, WORK_PER_WORD * matches.rows.length)

  /**
   * Counts the words lost after playing a letter. It stops at `limit`, where the letter cannot beat the best so far.
   */
  function play(letter: number, words: number[], lives: number, played: number, leeway: number, limit: number) {
    work -= words.length + WORK_PER_POSITION
    const groups = split(words, letter)
    let losses = 0
    for (let group = 0; group < groups.length && losses < limit; group++) {
      losses += leastLosses(groups[group]!, group ? lives : lives - 1, played | (1 << letter), leeway)
    }
    return losses
  }

  function leastLosses(words: number[], lives: number, played: number, leeway: number): number {
    // Each miss rules out at least one word, so there are enough lives to find any of them.
    if (words.length <= lives) return 0
    if (!lives) return words.length
    const name = nameOf(words, lives)
    const known = plans.get(name)
    if (known && (known.leeway >= leeway || !known.losses || work < 0)) return known.losses

    work -= words.length + WORK_PER_POSITION
    const counts = count(words, played)
    const choices = byCount(counts)
    // A letter that every word has is free, so no other can be better.
    if (counts[choices[0]!] === words.length) choices.length = 1
    // Whatever is played, the words that have none of the next `lives` letters are lost.
    let beyondReach = words.length
    for (let at = 0; at < lives - 1 && at < choices.length; at++) beyondReach -= counts[choices[at]!]!
    const lastInReach = counts[choices[lives - 1] ?? -1] ?? 0
    if (known && choices.indexOf(known.letter) > 0) choices.unshift(...choices.splice(choices.indexOf(known.letter), 1))

    const plan = { letter: -1, losses: choices.length ? (known?.losses ?? words.length) : 0, leeway }
    for (let stray = 0; stray <= leeway && stray < choices.length && plan.losses; stray++) {
      const letter = choices[stray]!
      if (stray && (work < 0 || beyondReach - Math.min(lastInReach, counts[letter]!) >= plan.losses)) break
      const losses = play(letter, words, lives, played, leeway - stray, plan.losses)
      if (!stray || losses < plan.losses) plan.letter = letter
      plan.losses = Math.min(plan.losses, losses)
    }
    plans.set(name, plan)
    return plan.losses
  }

  const words = [...matches.rows.keys()]
  let best = 0
  let least = play(best, words, livesLeft, 0, 0, Infinity)
  for (let leeway = 0; leeway < letters.length && least && work > 0; leeway++) {
    const rivals = [...letters.keys()].slice(0, 1 + WIDENING * (leeway + 1))
    for (const letter of new Set([best, ...rivals])) {
      if (!least || work < 0) break
      const losses = play(letter, words, livesLeft, 0, leeway, least)
      if (losses < least) [best, least] = [letter, losses]
    }
  }
  return letters[best]!
}
