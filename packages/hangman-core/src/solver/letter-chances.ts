import { HIDDEN, type Clues } from './clues.js'
import { START, type LetterModel } from './letter-model.js'

/** A letter sequence with less than this share of the likelihood is shortened. That limits the work for each slot. */
const NEGLIGIBLE = 1e-3

/** A state of the model: the letter sequence (`run`) that the word ends in so far. */
interface State {
  run: number
  /** The likelihood of the word up to here. */
  before: number
  /** The likelihood of the rest of the word. */
  after: number
}

/** A transition between two states. A transition that only shortens the sequence has `edge` as its letter. */
interface Arc {
  from: State
  to: State
  weight: number
  letter: number
}

/** Computes the transitions for every letter that can be in one slot. */
function advance(model: LetterModel, states: Map<number, State>, fits: (letter: number) => boolean | undefined) {
  const { letter, length, child, sibling, shorter, chance, escape, edge } = model
  const arcs: Arc[] = []
  const next = new Map<number, State>()
  const byLength: State[][] = []
  const queue = (state: State) => (byLength[length[state.run]!] ??= []).push(state)
  // Dividing by the total keeps the likelihood of a long word from rounding to zero.
  let total = 0
  for (const state of states.values()) {
    queue(state)
    total += state.before
  }

  function link(from: State, among: Map<number, State>, run: number, weight: number, by: number): void {
    let to = among.get(run)
    if (!to) {
      among.set(run, (to = { run, before: 0, after: 0 }))
      if (among === states) queue(to)
    }
    to.before += from.before * weight
    arcs.push({ from, to, weight, letter: by })
  }

  // Process the longest sequences first, so that each shorter one has received all its fallback weight by its turn.
  for (let size = byLength.length - 1; size >= 0; size--) {
    for (const state of byLength[size] ?? []) {
      const isNegligible = size > 0 && state.before < total * NEGLIGIBLE
      for (let run = isNegligible ? 0 : child[state.run]!; run; run = sibling[run]!) {
        if (fits(letter[run]!)) link(state, next, run, chance[run]! / total, letter[run]!)
      }
      if (size) link(state, states, shorter[state.run]!, isNegligible ? 1 : escape[state.run]!, edge)
      // No dictionary word has a letter that fits here, so restart from the empty sequence.
      else if (!next.size) link(state, next, 0, 1 / state.before, edge)
    }
  }
  return { arcs, next }
}

/**
 * The probability that each letter is hidden in a word, according to the n-gram model. It uses the forward–backward
 * algorithm, so each slot's estimate depends on the whole word.
 */
export function letterChances(model: LetterModel, { pattern, open }: Clues): number[] {
  let states = new Map([[START, { run: START, before: 1, after: 0 }]])
  const slots = [...pattern, model.edge].map((shown) => {
    const { arcs, next } = advance(model, states, (letter) => (shown === HIDDEN ? open[letter] : letter === shown))
    states = next
    return arcs
  })

  const total = [...states.values()].reduce((sum, { before }) => sum + before, 0)
  for (const state of states.values()) state.after = 1 / total
  let absent = open.map(() => 1)
  for (const arcs of slots.reverse()) {
    const here = new Float64Array(model.edge + 1)
    for (const { from, to, weight, letter } of arcs.reverse()) {
      from.after += weight * to.after
      here[letter]! += from.before * weight * to.after
    }
    absent = absent.map((chance, letter) => chance * (1 - here[letter]!))
  }
  return absent.map((chance) => 1 - chance)
}
