import { HangmanError } from '../error.js'
import { spell } from '../rules/letters.js'
import { checkWord, toWord } from '../rules/word.js'
import type { Alphabet, Seed, WordInput, WordSource } from '../types.js'
import { createDeck } from './deck.js'
import { assertAmounts, type Lengths } from './lengths.js'

/** The options of {@link fromList}. */
export interface ListOptions extends Lengths {
  /** Fixes the order. Without it the order follows the request's seed, else chance. */
  seed?: Seed
  /** `false` deals the words in the order given. */
  shuffle?: boolean
}

/** The error for a list with nothing to deal, with the reason why its words were passed over. */
export function noWords(reason = 'Add a word, or allow other lengths.'): HangmanError {
  return new HangmanError('no-words', `The list has no word to play. ${reason}`)
}

/**
 * A source that deals from a list, and repeats no word until all were dealt. When shuffled, it passes over words
 * that the alphabet cannot play; in order, such a word is an error.
 */
export function fromList(words: readonly WordInput[], options: ListOptions = {}): WordSource {
  const { shuffle = true, minLength = 0, maxLength = Infinity } = options
  assertAmounts({ minLength, maxLength })
  if (!Array.isArray(words)) throw noWords('Use an array of words.')
  const chance = Math.random()
  let last: [Seed?, Alphabet?, ReturnType<typeof createDeck>?] = []

  return ({ index, alphabet, seed = chance }) => {
    const check = (word: WordInput) => checkWord(word, alphabet)
    const accept = (word: WordInput) => {
      if (check(word)) return !shuffle
      const { length } = spell(toWord(word).word, alphabet).filter(({ key }) => key)
      return length >= minLength && length <= maxLength
    }
    if (last[0] !== seed || last[1] !== alphabet) {
      last = [seed, alphabet, createDeck(words, shuffle ? (options.seed ?? seed) : undefined, accept)]
    }
    const word = last[2]!(index)
    if (word === undefined) throw noWords(words[0] && words.every(check) ? check(words[0])?.message : undefined)
    const error = check(word)
    if (error) throw error
    return word
  }
}
