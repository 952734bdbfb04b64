import { english } from '../alphabets/english.js'
import { checkAlphabet } from '../rules/alphabet.js'
import { checkWord, toWord } from '../rules/word.js'
import { allSkippedError } from '../sources/from-list.js'
import type { Alphabet, WordInput } from '../types.js'
import { HIDDEN, readClues, type SolverView } from './clues.js'
import { createRater } from './difficulty.js'
import { createGuesser } from './guess.js'
import { learnLetters } from './letter-model.js'
import { createLexicon, textsOf } from './lexicon.js'
import { findMatches, sharesOf, wordsOf } from './matches.js'
import { letterOf } from './spelling.js'

/** Analyses a round. It reads only the view, and always gives the same result for the same view. */
export interface Solver {
  /**
   * Returns the unused letter with the best chance of winning, or `undefined` if no slot is hidden or no key is left.
   */
  bestGuess: (view: SolverView) => string | undefined
  /** Returns the dictionary's words that match the view, in the dictionary's order and spelling. */
  candidates: (view: SolverView) => string[]
  /** Returns the fraction of the candidates that contain a letter, from 0 to 1. It is 0 if there are no candidates. */
  odds: (view: SolverView, letter: string) => number
  /**
   * How hard a word is to guess, from 0 to 1. It need not be in the dictionary.
   *
   * @throws A `HangmanError` if the alphabet cannot play the word.
   */
  difficulty: (word: WordInput) => number
}

/**
 * Creates a solver for a dictionary. Words that the alphabet cannot play are skipped.
 *
 * @param dictionary - Words or phrases, each as likely to be the secret as any other.
 * @param alphabet - The game's alphabet. Defaults to English.
 * @throws A `HangmanError`: `no-words` if no word is left, or `invalid-alphabet`.
 */
export function createSolver(dictionary: readonly WordInput[], alphabet: Alphabet = english): Solver {
  const fault = checkAlphabet(alphabet)
  if (fault) throw fault
  const lexicon = createLexicon(textsOf(dictionary), alphabet)
  if (!lexicon.size) throw allSkippedError(dictionary, alphabet)
  const size = alphabet.letters.length
  const knowledge = { lexicon, model: learnLetters(lexicon, size) }
  const guess = createGuesser(knowledge)
  const rate = createRater(knowledge, alphabet)

  return {
    bestGuess(view) {
      const clues = readClues(view, alphabet)
      if (!clues.pattern.includes(HIDDEN)) return undefined
      // A hand-built view can have hidden slots and no lives. Treat that as one life.
      const letter = guess(clues, view.lives >= 1 ? Math.floor(view.lives) : 1) ?? -1
      // The view may have keys that the solver's alphabet lacks.
      return alphabet.letters[letter] ?? view.keys.find(({ state }) => state === 'unused')?.letter
    },
    candidates: (view) => wordsOf(findMatches(lexicon, readClues(view, alphabet))),
    odds: (view, letter) =>
      sharesOf(findMatches(lexicon, readClues(view, alphabet)), size)[letterOf(letter, alphabet)] ?? 0,
    difficulty(word) {
      const error = checkWord(word, alphabet)
      if (error) throw error
      return rate(toWord(word).word)
    },
  }
}
