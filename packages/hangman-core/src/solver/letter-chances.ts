import { HIDDEN, type Clues } from './clues.js'
import type { LetterModel } from './letter-model.js'

/** A run with less than this share of the likelihood is not followed, and falls back to a shorter one. */
const FAINT = 1e-4

interface State {
  run: number
  /** The likelihood of the word up to here. */
  before: number
  /** The likelihood of the rest of the word. */
  after: number
}

/**
 * For each letter, the chance that it is hidden in a word, going by the runs of letters that the model knows. It is
 * the forward–backward algorithm, so each slot is judged by the whole word.
 */
export function letterChances(model: LetterModel, { pattern, open }: Clues): number[] {
  const { letter, length, child, sibling, shorter, chance, escape, edge } = model
  const steps: { from: State; to: State; weight: number; letter: number }[][] = []
  let states = new Map([[model.start, { run: model.start, before: 1, after: 0 }]])

  for (const wanted of [...pattern, edge]) {
    const arcs: (typeof steps)[number] = []
    const next = new Map<number, State>()
    const byLength: State[][] = []
    let total = 0
    for (const state of states.values()) {
      ;(byLength[length[state.run]!] ??= []).push(state)
      total += state.before
    }
    const link = (from: State, among: Map<number, State>, run: number, weight: number, by: number) => {
      let to = among.get(run)
      if (!to) {
        among.set(run, (to = { run, before: 0, after: 0 }))
        if (among === states) (byLength[length[run]!] ??= []).push(to)
      }
      to.before += from.before * weight
      arcs.push({ from, to, weight, letter: by })
    }
    for (let size = byLength.length; size--;) {
      for (const state of byLength[size] ?? []) {
        const { run } = state
        const faint = run > 0 && state.before < total * FAINT
        for (let node = faint ? 0 : child[run]!; node; node = sibling[node]!) {
          const by = letter[node]!
          if (wanted === HIDDEN ? open[by] : by === wanted) link(state, next, node, chance[node]! / total, by)
        }
        if (run) link(state, states, shorter[run]!, faint ? 1 : escape[run]!, edge)
        else if (!next.size) link(state, next, 0, 1 / total, edge)
      }
    }
    steps.push(arcs)
    states = next
  }

  let total = 0
  for (const state of states.values()) total += state.before
  for (const state of states.values()) state.after = 1 / total
  const absent = open.map(() => 1)
  for (const arcs of steps.reverse()) {
    const here = new Float64Array(edge + 1)
    for (const { from, to, weight, letter: by } of arcs.reverse()) {
      from.after += weight * to.after
      here[by]! += from.before * weight * to.after
    }
    for (let by = 0; by < edge; by++) absent[by]! *= 1 - here[by]!
  }
  return absent.map((value) => 1 - value)
}
