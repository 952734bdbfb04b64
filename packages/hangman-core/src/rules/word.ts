import { english } from '../alphabets/english.js'
import { fault, type HangmanError } from '../error.js'
import type { Alphabet, Word, WordInput } from '../types.js'
import { checkAlphabet } from './alphabet.js'
import { characters, lowerCase, spell } from './letters.js'

const MAX_LENGTH = 200

/** Whether a text is over the limit. A huge one is refused before it is taken apart. */
export const isTooLong = (text: string): boolean =>
  text.length > MAX_LENGTH && (text.length > MAX_LENGTH * 20 || characters(text).length > MAX_LENGTH)

/** Either form of a word, as an object of its own. */
export const toWord = <W extends Word = Word>(input: WordInput<W>): W =>
  typeof input === 'string' ? ({ word: input } as W) : { ...input }

/**
 * The form that two entries share if one repeats the other: they differ only in case, or in how an accent is encoded,
 * and have the same annotation.
 *
 * @param lang - The language decides which letters are a pair: in Turkish, `KIR` is `kır` and not `kir`.
 */
export function normalizeWord(input: WordInput, lang = 'en'): string {
  const { word, annotation } = toWord(input)
  const text = String(word)
  // Lower-casing by language is slow, and most words have no capital.
  const lower = text === text.toLowerCase() ? text : lowerCase(text, lang)
  // Lower-casing picks σ or ς by position, and outside Turkish leaves the dot of İ behind.
  const spelling = lower.replace(/ς|i\u0307/g, (letter) => (letter === 'ς' ? 'σ' : 'i')).normalize()
  return annotation && typeof annotation === 'string' ? `${spelling}\n${annotation}` : spelling
}

/**
 * Says why a word cannot be played, or gives `undefined` if it can. Every word that passes can be won.
 *
 * @param input - The word, or a `{ word, hint, category }` object.
 * @param alphabet - The keys to play it with; English unless given.
 */
export function checkWord(input: WordInput, alphabet: Alphabet = english): HangmanError | undefined {
  const { word, hint, category } = toWord(input)
  if (![word, hint ?? '', category ?? ''].every((text) => typeof text === 'string')) {
    return fault('invalid-word', 'Not a word. Use a string, or { word, hint, category } with strings.')
  }
  if (isTooLong(word)) {
    const message = `A word is over ${MAX_LENGTH} characters. Use a shorter one.`
    return fault('word-too-long', message, { max: MAX_LENGTH })
  }
  return checkAlphabet(alphabet) ?? checkLetters(word, alphabet)
}

function checkLetters(word: string, alphabet: Alphabet): HangmanError | undefined {
  const places = spell(word, alphabet)
  const letter = places.find(({ key }) => key === '')?.char
  const { lang } = alphabet
  if (letter) {
    // No alphabet could have a key for each of the thousands of Chinese characters.
    const remedy = /\p{Ideographic}/u.test(letter)
      ? 'Write the word as it is read, such as in kana, and put the character in its annotation.'
      : 'Use an alphabet that has it.'
    const message = `"${word}" has the letter "${letter}", which is not in the "${lang}" alphabet. ${remedy}`
    return fault('unplayable-letter', message, { word, letter, lang })
  }
  if (places.some(({ key }) => key)) return undefined
  return fault('no-letters', `"${word}" has no letter to guess. Use a word that has one.`, { word })
}
