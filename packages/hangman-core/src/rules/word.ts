import { english } from '../alphabets/english.js'
import { fault, type HangmanError } from '../error.js'
import type { Alphabet, Word, WordInput } from '../types.js'
import { checkAlphabet } from './alphabet.js'
import { characters, lowerCase, spell } from './letters.js'

const MAX_LENGTH = 200

/** Whether text is longer than the limit. Very long text is rejected without being split into characters. */
export const isTooLong = (text: string): boolean =>
  text.length > MAX_LENGTH && (text.length > MAX_LENGTH * 20 || characters(text).length > MAX_LENGTH)

/** Converts a string or a word object to a new {@link Word} object. */
export const toWord = <W extends Word = Word>(input: WordInput<W>): W =>
  typeof input === 'string' ? ({ word: input } as W) : { ...input }

/**
 * Returns a key for finding duplicate words. Two entries get the same key if they have the same annotation, and differ
 * only in case or in how an accent is encoded.
 *
 * @param lang - The language, for lower-casing: in Turkish, `KIR` is `kır` and not `kir`.
 */
export function normalizeWord(input: WordInput, lang = 'en'): string {
  const { word, annotation } = toWord(input)
  const text = String(word)
  // Lower-casing by language is slow, and most words have no capital.
  const lower = text === text.toLowerCase() ? text : lowerCase(text, lang)
  // Lower-casing picks σ or ς by position, and outside Turkish it turns İ into i plus a combining dot.
  const spelling = lower.replace(/ς|i\u0307/g, (letter) => (letter === 'ς' ? 'σ' : 'i')).normalize()
  return annotation && typeof annotation === 'string' ? `${spelling}\n${annotation}` : spelling
}

/**
 * Validates a word. Returns the error, or `undefined` if the word can be played. Every valid word can be won.
 *
 * @param input - The word, or a `{ word, hint, category }` object.
 * @param alphabet - The alphabet to play it with. Defaults to English.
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
