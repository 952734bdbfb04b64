import { cpus } from 'node:os'
import { createSolver, type Solver } from '../../packages/hangman-core/src/solver/index.js'
import { fixedOrder, mostCandidates } from './baselines.js'
import { tenfold, type Dictionary, type DictionaryFile } from './dictionary.js'
import { timeDifficulty, timeEvil } from './extras.js'
import { sample } from './games.js'
import { costTable, count, lengthTable, strengthTable, timeTable } from './tables.js'
import { run, trySolver, type Trial } from './trial.js'

/** Every word of the large dictionary would take too long. */
const TENFOLD_GAMES = 2000

const runBaselines = (known: Dictionary, secrets: Dictionary, solver: Solver) => ({
  'Fixed order': run(secrets, fixedOrder(known)),
  'Most candidates': run(secrets, mostCandidates(known, solver)),
})

/** The report as Markdown, a paragraph at a time, since the whole takes minutes. */
export function* report(dictionary: DictionaryFile, name: string): Generator<string> {
  const { words, alphabet, rule } = dictionary
  yield `\`${name}\`: ${count(words.length)} words, ${rule}. Six lives.\nNode ${process.versions.node} on ${cpus()[0]?.model}.`

  // The solver goes first, so that it starts as cold as a user's.
  const whole = trySolver(dictionary, dictionary)
  const trials: Record<string, Trial> = { 'Every word': whole }
  const solver = createSolver(words, alphabet)
  const runs = { ...runBaselines(dictionary, dictionary, solver), Solver: whole }
  yield `Every word as the secret:\n\n${strengthTable(runs)}`
  yield `Wins by length:\n\n${lengthTable(runs)}`

  const known = { alphabet, words: words.filter((_, index) => index % 10 < 9) }
  const heldOut = { alphabet, words: words.filter((_, index) => index % 10 === 9) }
  if (heldOut.words.length) {
    const Solver = (trials['Held out'] = trySolver(known, heldOut))
    const baselines = runBaselines(known, heldOut, createSolver(known.words, alphabet))
    yield `Every tenth word held out of the dictionary, as the secret:\n\n${strengthTable({ ...baselines, Solver })}`
  }

  const others = { '`difficulty`': timeDifficulty(dictionary, solver), 'An evil move': timeEvil(dictionary) }
  const large = tenfold(dictionary)
  trials['Ten times'] = trySolver(large, sample(large, TENFOLD_GAMES))
  yield `Time and memory. "Uncached" is the first call for each view. "Ten times" plays an even sample of ${count(large.words.length)} words:
the real ones, and others that join the head of one to the tail of another of the same length.`
  yield costTable(trials)
  yield timeTable(others)
}
