import { fault, type HangmanError } from '../error.js'
import { checkAlphabet } from '../rules/alphabet.js'
import { checkWord } from '../rules/word.js'
import type { Alphabet, Seed, Word, WordInput, WordSource } from '../types.js'
import { createDeck, type Deck } from './deck.js'
import { assertAmounts, fitsLengths, type Lengths } from './lengths.js'

/** The options of {@link fromList}. */
export interface ListOptions extends Lengths {
  /** Fixes the order. Without it the order follows the request's seed, else chance. */
  seed?: Seed
  /** `false` deals the words in the order given. */
  shuffle?: boolean
}

/** The error for a list with nothing to deal. */
export const noWords = (remedy: string): HangmanError => fault('no-words', `The list has no word to play. ${remedy}`)

/** The error for a list whose every word was passed over, with the reason why. */
export function allPassedOver(words: readonly WordInput[], alphabet: Alphabet): HangmanError {
  const [first] = words
  if (first === undefined) return noWords('Add a word.')
  const error = words.every((word) => checkWord(word, alphabet)) ? checkWord(first, alphabet) : undefined
  return noWords(error?.message ?? 'Add a word, or allow other lengths.')
}

/**
 * A source that deals from a list, and repeats no word until all were dealt. When shuffled, it passes over words
 * that the alphabet cannot play; in order, such a word is an error.
 */
export function fromList<W extends Word = Word>(
  words: readonly WordInput<W>[],
  options: ListOptions = {},
): WordSource<W & Word> {
  const { shuffle = true, minLength, maxLength } = options
  assertAmounts({ minLength, maxLength })
  if (!Array.isArray(words)) throw noWords('Use an array of words.')
  const chance = Math.random()
  let last: { seed: Seed; alphabet: Alphabet; deck: Deck<WordInput<W>> } | undefined

  function deckFor(seed: Seed, alphabet: Alphabet): Deck<WordInput<W>> {
    const accept = (word: WordInput) => (checkWord(word, alphabet) ? !shuffle : fitsLengths(word, alphabet, options))
    const lang = checkAlphabet(alphabet) ? undefined : alphabet.lang
    return createDeck(words, { seed: shuffle ? seed : undefined, lang, accept })
  }

  return ({ index, alphabet, seed: requested }) => {
    const seed = options.seed ?? requested ?? chance
    if (last?.seed !== seed || last.alphabet !== alphabet) last = { seed, alphabet, deck: deckFor(seed, alphabet) }
    const word = last.deck(index)
    if (word === undefined) throw allPassedOver(words, alphabet)
    const error = checkWord(word, alphabet)
    if (error) throw error
    return word
  }
}
