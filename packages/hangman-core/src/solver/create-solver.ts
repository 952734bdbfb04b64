import { english } from '../alphabets/english.js'
import { checkAlphabet } from '../rules/alphabet.js'
import { checkWord, toWord } from '../rules/word.js'
import { allPassedOver } from '../sources/from-list.js'
import type { Alphabet, WordInput } from '../types.js'
import { HIDDEN, readClues, type SolverView } from './clues.js'
import { createRater } from './difficulty.js'
import { createGuesser } from './guess.js'
import { learnLetters } from './letter-model.js'
import { createLexicon, textsOf } from './lexicon.js'
import { findMatches, sharesOf, wordsOf } from './matches.js'
import { letterOf } from './spelling.js'

/** Answers questions about a game. It sees only the view, and the same view always gets the same answer. */
export interface Solver {
  /** The unused key that gives the best chance to win, or `undefined` if no slot is hidden or no key is left. */
  bestGuess: (view: SolverView) => string | undefined
  /** The dictionary's entries that fit the whole view, in its order and its spelling. */
  candidates: (view: SolverView) => string[]
  /** The share of the candidates that a key would hit, from 0 to 1. It is 0 if there is no candidate. */
  odds: (view: SolverView, letter: string) => number
  /**
   * How hard a word is to guess, from 0 to 1. It need not be in the dictionary.
   *
   * @throws A `HangmanError` if the alphabet cannot play the word.
   */
  difficulty: (word: WordInput) => number
}

/**
 * Makes a solver that knows a dictionary. Words that the alphabet cannot play are passed over.
 *
 * @param dictionary - Words or phrases, each as likely to be the secret as any other.
 * @param alphabet - The keys that the game is played with; English unless given.
 * @throws A `HangmanError`: `no-words` if no word is left, or `invalid-alphabet`.
 */
export function createSolver(dictionary: readonly WordInput[], alphabet: Alphabet = english): Solver {
  const fault = checkAlphabet(alphabet)
  if (fault) throw fault
  const lexicon = createLexicon(textsOf(dictionary), alphabet)
  if (!lexicon.size) throw allPassedOver(dictionary, alphabet)
  const size = alphabet.letters.length
  const knowledge = { lexicon, model: learnLetters(lexicon, size) }
  const guess = createGuesser(knowledge)
  const rate = createRater(knowledge, alphabet)

  return {
    bestGuess(view) {
      const clues = readClues(view, alphabet)
      if (!clues.pattern.includes(HIDDEN)) return undefined
      // A view made by hand can have hidden slots and no life left. It is played as if on the last one.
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
