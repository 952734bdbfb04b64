import type { Lexicon } from './lexicon.js'
import { BLANK } from './spelling.js'

/** The length of the longest n-gram. In this file, an n-gram is called a run. */
const ORDER = 6
/** The maximum number of letters to train on. A larger dictionary is sampled, to limit the time. */
const MAX_SAMPLE = 1_000_000
/** The maximum number of runs, to limit memory use. */
const MAX_RUNS = 600_000
/** The amount subtracted from each run's count, to leave some probability for runs that were never seen. */
const DISCOUNT = 0.9

/** The run at the start of every word. Run 0 is the empty run, and also means "none". */
export const START = 1

/** A trie of runs. Each array has one entry for each run. */
interface Runs {
  /** Its last letter. */
  letter: Uint16Array
  /** How many letters it has. */
  length: Uint8Array
  /** Its first child: a run that is one letter longer. */
  child: Int32Array
  /** The next run with the same parent. */
  sibling: Int32Array
  /** The run without its first letter. */
  shorter: Int32Array
}

/** Which letters follow which in a language: an n-gram model with Kneser–Ney smoothing. */
export interface LetterModel extends Runs {
  /** The marker before and after each word. Its index is the size of the alphabet. */
  edge: number
  /** The probability of each run, given its parent. */
  chance: Float32Array
  /** The probability of backing off from each run to the shorter one. */
  escape: Float32Array
}

/** An evenly spaced sample of the dictionary's words, each followed by `edge`. A phrase counts as separate words. */
function sampleOf(lexicon: Lexicon, edge: number): Uint16Array {
  const total = [...lexicon.values()].reduce((sum, { letters }) => sum + letters.length, 0)
  const stride = Math.ceil(total / MAX_SAMPLE)
  const sample = new Uint16Array(2 * Math.min(total, MAX_SAMPLE))
  let size = 0
  let row = 0
  for (const [shape, { words, width, letters }] of lexicon) {
    const parts = shape.match(new RegExp(`${BLANK}+`, 'g'))!
    for (; row < words.length && size + 2 * width <= sample.length; row += stride) {
      let at = row * width
      for (const { length } of parts) {
        for (const end = at + length; at < end; at++) sample[size++] = letters[at]!
        sample[size++] = edge
      }
    }
    row = Math.max(0, row - words.length)
  }
  return sample.subarray(0, size)
}

function countRuns(sample: Uint16Array, edge: number): Runs & { count: Int32Array } {
  const room = Math.min(MAX_RUNS, sample.length * ORDER + 2)
  const letter = new Uint16Array(room)
  const length = new Uint8Array(room)
  const child = new Int32Array(room)
  const sibling = new Int32Array(room)
  const shorter = new Int32Array(room)
  const count = new Int32Array(room)
  let size = 1

  // Kneser–Ney counts the shorter run only when the longer one is new.
  function extend(parent: number, next: number): number {
    let run = child[parent]!
    while (run && letter[run] !== next) run = sibling[run]!
    if (!run) {
      if (size === room) return parent && extend(shorter[parent]!, next)
      run = size++
      letter[run] = next
      length[run] = length[parent]! + 1
      sibling[run] = child[parent]!
      child[parent] = run
      shorter[run] = parent && extend(shorter[parent]!, next)
    }
    count[run]!++
    return run
  }

  let run = extend(0, edge)
  for (let at = 0; at < sample.length; at++) {
    run = extend(length[run] === ORDER ? shorter[run]! : run, sample[at]!)
    if (sample[at] === edge) run = START
  }
  return {
    letter: letter.slice(0, size),
    length: length.slice(0, size),
    child: child.slice(0, size),
    sibling: sibling.slice(0, size),
    shorter: shorter.slice(0, size),
    count,
  }
}

/** Trains the model on a lexicon. `edge` is the number of letters in its alphabet. */
export function learnLetters(lexicon: Lexicon, edge: number): LetterModel {
  const { count, ...runs } = countRuns(sampleOf(lexicon, edge), edge)
  const { child, sibling } = runs
  const chance = new Float32Array(child.length)
  const escape = new Float32Array(child.length)
  for (let parent = 0; parent < child.length; parent++) {
    let seen = 0
    let kinds = 0
    for (let run = child[parent]!; run; run = sibling[run]!, kinds++) seen += count[run]!
    for (let run = child[parent]!; run; run = sibling[run]!) chance[run] = (count[run]! - DISCOUNT) / seen
    escape[parent] = seen ? (kinds * DISCOUNT) / seen : 1
  }
  return { ...runs, edge, chance, escape }
}
