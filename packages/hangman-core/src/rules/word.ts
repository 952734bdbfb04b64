import { english } from '../alphabets/english.js'
import { HangmanError } from '../error.js'
import type { Alphabet, Word, WordInput } from '../types.js'
import { checkAlphabet } from './alphabet.js'
import { characters, spell } from './letters.js'

/** Whether a text is over the limit. A huge one is refused before it is taken apart. */
export const isTooLong = (text: string): boolean =>
  text.length > 200 && (text.length > 4000 || characters(text).length > 200)

/** Either form of a word, as an object of its own. */
export const toWord = (input: WordInput): Word => (typeof input === 'string' ? { word: input } : { ...input })

/**
 * Says why a word cannot be played, or gives `undefined` if it can. Every word that passes can be won.
 *
 * @param input - The word, or a `{ word, hint, category }` object.
 * @param alphabet - The keys to play it with; English unless given.
 */
export function checkWord(input: WordInput, alphabet: Alphabet = english): HangmanError | undefined {
  const { word, hint, category } = toWord(input)
  if (![word, hint ?? '', category ?? ''].every((text) => typeof text === 'string')) {
    return new HangmanError('invalid-word', 'Not a word. Use a string for the word, hint and category.')
  }
  if (isTooLong(word)) {
    return new HangmanError('word-too-long', 'The word has over 200 characters. Use a shorter word.', { max: 200 })
  }
  const error = checkAlphabet(alphabet)
  if (error) return error

  const { lang } = alphabet
  const places = spell(word, alphabet)
  const letter = places.find(({ key }) => key === '')?.char
  if (letter) {
    return new HangmanError(
      'unplayable-letter',
      `"${word}" has the letter "${letter}", which is not in the "${lang}" alphabet. Use an alphabet that has it.`,
      { word, letter, lang },
    )
  }
  if (places.some(({ key }) => key)) return undefined
  return new HangmanError('no-letters', `"${word}" has no letter. Use a word that has a letter.`, { word })
}
