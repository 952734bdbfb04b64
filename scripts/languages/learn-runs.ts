// Learns which runs of letters tell the languages of one script apart, by logistic regression on single words.
import { runsIn } from '../../packages/hangman-core/src/alphabets/guess/runs.js'

/** The most runs that a language keeps. Every one is shipped with `alphabetFor`. */
const MOST_RUNS = 44
/** A script with few languages needs fewer: this many for each. */
const RUNS_PER_LANGUAGE = 10
/** A rarer run would seldom be in a short list. */
const FEWEST_USES = 30
const WORDS_PER_PASS = 4000
const RATE = 0.3
/** Weights are rounded to this, so that many runs share one. */
const STEP = 0.25
/** The run that every word has once. Its weight is the language's bias. */
const EVERY_WORD = '_'

/** What one run counts for one language. */
interface Weight {
  run: string
  language: number
  value: number
  /** The sum of its squared errors so far, by which AdaGrad slows it down. */
  squares: number
}

/** A word, as the weights of each of its runs. */
type Example = Weight[][]

/** One pass over words of all the languages in turn. */
function train(lists: Example[][], only?: string): void {
  const odds = new Float64Array(lists.length)
  for (let turn = 0; turn < WORDS_PER_PASS; turn++) {
    lists.forEach((list, language) => {
      // A prime stride takes the words out of their order, which is by topic.
      const example = list[(turn * 7919) % list.length]!
      odds.fill(0)
      for (const weights of example) for (const weight of weights) odds[weight.language]! += weight.value
      let total = 0
      for (let index = 0; index < odds.length; index++) total += odds[index] = Math.exp(odds[index]!)

      for (const weights of example) {
        for (const weight of weights) {
          if (only && weight.run !== only) break
          const error = (weight.language === language ? 1 : 0) - odds[weight.language]! / total
          weight.squares += error * error
          weight.value += (RATE * error) / Math.sqrt(weight.squares)
        }
      }
    })
  }
}

const worthOf = ({ value, squares }: Weight) => value * value * (squares - 1)

/** Keeps the runs of a language whose loss would change most. */
function prune(byRun: Map<string, Weight[]>, language: number, count: number): void {
  const own = [...byRun.values()].flatMap((weights) => weights.find((weight) => weight.language === language) ?? [])
  const ranked = own.filter(({ run }) => run !== EVERY_WORD).sort((a, b) => worthOf(b) - worthOf(a))
  for (const weight of ranked.slice(count)) {
    const weights = byRun.get(weight.run)!
    weights.splice(weights.indexOf(weight), 1)
  }
}

function grouped(weights: Weight[]): Record<string, string> {
  const groups = new Map<string, string[]>()
  for (const { run, value } of weights.sort((a, b) => b.value - a.value)) {
    const name = value.toFixed(2)
    if (Number(name) !== 0) groups.set(name, [...(groups.get(name) ?? []), run])
  }
  return Object.fromEntries([...groups].map(([name, runs]) => [name, runs.sort().join(' ')]))
}

/** The `runs` of each language, from words of each. The same words give the same result. */
export function learnRuns(words: string[][]): Record<string, string>[] {
  const spelled = words.map((list) => list.map(runsIn))
  const uses = new Map<string, number>()
  for (const list of spelled) for (const runs of list) for (const run of runs) uses.set(run, (uses.get(run) ?? 0) + 1)
  const byRun = new Map<string, Weight[]>()
  for (const [run, count] of uses) {
    if (count >= FEWEST_USES)
      byRun.set(
        run,
        words.map((_, language) => ({ run, language, value: 0, squares: 1 })),
      )
  }
  const lists = spelled.map((list) => list.map((runs) => runs.map((run) => byRun.get(run) ?? [])))

  // Fewer and fewer runs are kept, and each time the rest take over their work.
  const kept = Math.min(MOST_RUNS, RUNS_PER_LANGUAGE * words.length)
  for (const factor of [4, 2, 1]) {
    train(lists)
    words.forEach((_, language) => prune(byRun, language, kept * factor))
  }
  train(lists)
  const weights = [...byRun.values()].flat()
  for (const weight of weights) weight.value = Math.round(weight.value / STEP) * STEP
  train(lists, EVERY_WORD)
  return words.map((_, language) => grouped(weights.filter((weight) => weight.language === language)))
}
