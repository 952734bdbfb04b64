import { fault, type HangmanError } from '../error.js'
import { checkAlphabet } from '../rules/alphabet.js'
import { checkWord } from '../rules/word.js'
import type { Alphabet, Seed, Word, WordInput, WordSource } from '../types.js'
import { createDeck, type Deck } from './deck.js'
import { assertAmounts, fitsLengths, type Lengths } from './lengths.js'

/** The options of {@link fromList}. */
export interface ListOptions extends Lengths {
  /** A seed for the shuffle. Defaults to the game's seed, or else to a random one. */
  seed?: Seed
  /** Set it to `false` to deal the words in the list's order. */
  shuffle?: boolean
}

/** The error for a list with nothing to deal. */
export const noWords = (remedy: string): HangmanError => fault('no-words', `The list has no word to play. ${remedy}`)

/** The error for a list in which every word was skipped. Its message gives the reason. */
export function allSkippedError(words: readonly WordInput[], alphabet: Alphabet): HangmanError {
  const [first] = words
  if (first === undefined) return noWords('Add a word.')
  const error = words.every((word) => checkWord(word, alphabet)) ? checkWord(first, alphabet) : undefined
  return noWords(error?.message ?? 'Add a word, or allow other lengths.')
}

/**
 * Creates a word source from a list. No word repeats until all have been dealt. A shuffled list skips words that the
 * alphabet cannot play. With `shuffle: false`, such a word throws an error.
 */
export function fromList<W extends Word = Word>(
  words: readonly WordInput<W>[],
  options: ListOptions = {},
): WordSource<W & Word> {
  const { shuffle = true, minLength, maxLength } = options
  assertAmounts({ minLength, maxLength })
  if (!Array.isArray(words)) throw noWords('Use an array of words.')
  const randomSeed = Math.random()
  let last: { seed: Seed; alphabet: Alphabet; deck: Deck<WordInput<W>> } | undefined

  function deckFor(seed: Seed, alphabet: Alphabet): Deck<WordInput<W>> {
    const accept = (word: WordInput) => (checkWord(word, alphabet) ? !shuffle : fitsLengths(word, alphabet, options))
    const lang = checkAlphabet(alphabet) ? undefined : alphabet.lang
    return createDeck(words, { seed: shuffle ? seed : undefined, lang, accept })
  }

  return ({ index, alphabet, seed: requested }) => {
    const seed = options.seed ?? requested ?? randomSeed
    if (last?.seed !== seed || last.alphabet !== alphabet) last = { seed, alphabet, deck: deckFor(seed, alphabet) }
    const word = last.deck(index)
    if (word === undefined) throw allSkippedError(words, alphabet)
    const error = checkWord(word, alphabet)
    if (error) throw error
    return word
  }
}
