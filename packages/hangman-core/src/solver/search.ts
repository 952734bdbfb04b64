import { MAX_LETTERS, tabulate } from './families.js'
import type { Matches } from './matches.js'

// Work is counted in words looked at, never in time, so that every machine stops at the same point.
const WORK_PER_WORD = 1000
const MAX_WORK = 1_000_000
const WORK_PER_POSITION = 12
/** With more words than this, the work would run out before two letters were compared. */
const MAX_WORDS = MAX_WORK / 40
/** How many more first guesses are compared at each pass. */
const WIDENING = 2

/** The best play found from a position. */
interface Plan {
  letter: number
  /** How many of the words it loses. */
  losses: number
  /** How far the search for it could stray from the commonest letters. */
  leeway: number
}

/** Names a position. Two may share a name, rarely; that can weaken a guess, but never makes it illegal. */
function nameOf(words: readonly number[], lives: number): number {
  let hash = lives
  for (const word of words) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word
  return (hash ^ (hash >>> 15)) & 0x3fffffff
}

/** The letters that some word has, the commonest first. */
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
 * The letter that loses the fewest of the matches, as far as a fixed amount of work can tell. It is a limited
 * discrepancy search: the first pass plays every game out with the commonest letter, and each later pass may stray
 * one step further from it.
 *
 * @param ranked - The letters that some match has, the commonest first. The earlier of two equals is chosen.
 */
export function searchLetter(matches: Matches, ranked: readonly number[], livesLeft: number): number {
  if (matches.rows.length > MAX_WORDS) return ranked[0]!
  const letters = ranked.slice(0, MAX_LETTERS)
  const { count, split } = tabulate(matches, letters)
  const plans = new Map<number, Plan>()
  let work = Math.min(MAX_WORK, WORK_PER_WORD * matches.rows.length)

  /** The words lost after a letter. It stops counting at `limit`, where the letter is known to be no better. */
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
    // Each miss rules out a word, so the last one is reached with a life to spare.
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
