import { BLANK, type Lexicon } from './lexicon.js'

/** The longest run of letters that is learnt. */
const ORDER = 6
/** The most letters that are learnt from. A larger dictionary is sampled, which bounds time and memory. */
const MAX_LETTERS = 1_000_000

/**
 * The runs of letters in a dictionary, as a tree: an interpolated Kneser–Ney n-gram model. Node 0 is the empty run,
 * and also stands for "none".
 */
export interface LetterModel {
  /** The letter that stands before and after each word. It is one past the alphabet. */
  edge: number
  /** The run that each word begins in. */
  start: number
  /** The last letter of each run. */
  letter: Int32Array
  /** How many letters each run has. */
  length: Uint8Array
  /** The first of the runs that add one letter to this one. */
  child: Int32Array
  /** The next run with the same parent. */
  sibling: Int32Array
  /** The run without its first letter. */
  shorter: Int32Array
  /** The chance of going from the parent to this run. */
  chance: Float32Array
  /** The chance that is left for what the shorter run predicts. */
  escape: Float32Array
}

function* wordsToLearn(lexicon: Lexicon, stride: number): Generator<Uint16Array> {
  let count = 0
  for (const [shape, { letters }] of lexicon) {
    const widths = shape.match(new RegExp(`${BLANK}+`, 'g'))!.map(({ length }) => length)
    for (let at = 0; at < letters.length;) {
      for (const width of widths) {
        if (count++ % stride === 0) yield letters.subarray(at, at + width)
        at += width
      }
    }
  }
}

/** Learns which letters follow which in the words of a lexicon. Each word of a phrase counts by itself. */
export function learnLetters(lexicon: Lexicon, edge: number): LetterModel {
  const letter = [edge, edge]
  const length = [0, 1]
  const child = [1, 0]
  const sibling = [0, 0]
  const shorter = [0, 0]
  const count = [0, 0]

  // A shorter run is counted only when the longer one is new, which is what Kneser–Ney asks for.
  function extend(run: number, next: number): number {
    let node = child[run]!
    while (node && letter[node] !== next) node = sibling[node]!
    if (!node) {
      shorter.push(run && extend(shorter[run]!, next))
      node = letter.push(next) - 1
      length.push(length[run]! + 1)
      sibling.push(child[run]!)
      child.push(0)
      count.push(0)
      child[run] = node
    }
    count[node]!++
    return node
  }

  const total = [...lexicon.values()].reduce((sum, { letters }) => sum + letters.length, 0)
  for (const word of wordsToLearn(lexicon, Math.ceil(total / MAX_LETTERS))) {
    let run = 1
    for (let at = 0; at <= word.length; at++) {
      run = extend(length[run] === ORDER ? shorter[run]! : run, word[at] ?? edge)
    }
  }

  const chance = new Float32Array(letter.length)
  const escape = new Float32Array(letter.length).fill(1)
  for (let run = 0; run < letter.length; run++) {
    let seen = 0
    for (let node = child[run]!; node; node = sibling[node]!) seen += count[node]!
    for (let node = child[run]!; node; node = sibling[node]!) {
      chance[node] = (count[node]! - (run && 0.9)) / seen
      escape[run]! -= chance[node]!
    }
  }
  return {
    edge,
    start: 1,
    letter: Int32Array.from(letter),
    length: Uint8Array.from(length),
    child: Int32Array.from(child),
    sibling: Int32Array.from(sibling),
    shorter: Int32Array.from(shorter),
    chance,
    escape,
  }
}
