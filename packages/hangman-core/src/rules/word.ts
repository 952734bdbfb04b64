import { english } from '../alphabets/english.js'
import { HangmanError } from '../error.js'
import type { Alphabet, Word, WordInput } from '../types.js'
import { checkAlphabet } from './alphabet.js'
import { characters, spell } from './letters.js'

const MAX_LENGTH = 200

/** Whether a text is over the limit. A huge one is refused before it is taken apart. */
export const isTooLong = (text: string): boolean =>
  text.length > MAX_LENGTH && (text.length > MAX_LENGTH * 20 || characters(text).length > MAX_LENGTH)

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
    return new HangmanError('invalid-word', 'Not a word. Use a string, or { word, hint, category } with strings.')
  }
  if (isTooLong(word)) {
    const message = `A word is over ${MAX_LENGTH} characters. Use a shorter one.`
    return new HangmanError('word-too-long', message, { max: MAX_LENGTH })
  }
  return checkAlphabet(alphabet) ?? checkLetters(word, alphabet)
}

function checkLetters(word: string, alphabet: Alphabet): HangmanError | undefined {
  const places = spell(word, alphabet)
  const letter = places.find(({ key }) => key === '')?.char
  const { lang } = alphabet
  if (letter) {
    const message = `"${word}" has the letter "${letter}", which is not in the "${lang}" alphabet. Use an alphabet that has it.`
    return new HangmanError('unplayable-letter', message, { word, letter, lang })
  }
  if (places.some(({ key }) => key)) return undefined
  return new HangmanError('no-letters', `"${word}" has no letter to guess. Use a word that has one.`, { word })
}
