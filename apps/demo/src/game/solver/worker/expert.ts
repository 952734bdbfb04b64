import type { Alphabet, HangmanState, Move } from 'hangman-core'
import { createEvilReducer, createSolver, type Solver, type SolverView } from 'hangman-core/solver'

/** What the solver makes of one moment of a round. */
export interface Advice {
  /** How many words of the dictionary fit. */
  fitting: number
  /** The key to play, unless nothing is left to guess. */
  best: string | undefined
  /** For each unused key, the share of the fitting words that it would hit. */
  odds: Record<string, number>
}

/** The questions that the page can put to the worker. */
export interface Expert {
  /** Advice for each view. */
  advise: (views: SolverView[]) => Advice[]
  /** The words, the easiest first. */
  rank: (words: string[]) => string[]
  /** All the words that it knows. Ask only in English: no other dictionary is fit to deal from. */
  dictionary: () => readonly string[]
  /** The word that an evil opponent would hold after a move. */
  dodge: (turn: { state: HangmanState; move: Move }) => string
}

/** Makes the expert on one language. The solver and the evil reducer are each built when first needed. */
export function createExpert(dictionary: readonly string[], alphabet: Alphabet): Expert {
  let built: Solver | undefined
  const solver = () => (built ??= createSolver(dictionary, alphabet))
  const evil = createEvilReducer(dictionary)
  const ratings = new Map<string, number>()

  function rate(word: string): number {
    if (!ratings.has(word)) ratings.set(word, solver().difficulty(word))
    return ratings.get(word)!
  }

  function advise(view: SolverView): Advice {
    const unused = view.keys.filter(({ state }) => state === 'unused')
    return {
      fitting: solver().candidates(view).length,
      best: solver().bestGuess(view),
      odds: Object.fromEntries(unused.map(({ letter }) => [letter, solver().odds(view, letter)])),
    }
  }

  return {
    advise: (views) => views.map(advise),
    // Sorted by spelling first, so that equals do not keep the order they came in.
    rank: (words) => words.toSorted().sort((a, b) => rate(a) - rate(b)),
    dictionary: () => dictionary,
    dodge: ({ state, move }) => evil(state, move).round!.secret.word,
  }
}
