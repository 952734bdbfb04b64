import { isTooLong, normalizeWord, toWord } from '../rules/word.js'
import { noWords } from '../sources/from-list.js'
import type { Alphabet, WordInput } from '../types.js'
import { createEncoder } from './spelling.js'

/** The words that look alike before the first guess: the same length, with the same given characters. */
export interface Shelf {
  /** The words as the dictionary spells them, in its order. */
  words: string[]
  /** The number of letters in each word. */
  width: number
  /** The letters of one word after another, each as the index of its key. */
  letters: Uint16Array
}

/** The playable words of a dictionary, by shape. */
export type Lexicon = Map<string, Shelf>

/** The texts of a dictionary, in an array that its owner cannot change. Entries that are no word are left out. */
export function textsOf(dictionary: readonly WordInput[]): string[] {
  if (!Array.isArray(dictionary)) throw noWords('Use an array of words.')
  return dictionary.map((entry) => toWord(entry).word).filter((text) => typeof text === 'string' && !isTooLong(text))
}

function shelve(shelf: Shelf, word: string, letters: number[]): void {
  const end = shelf.words.push(word) * shelf.width
  if (end > shelf.letters.length) {
    const full = shelf.letters
    shelf.letters = new Uint16Array(end * 2)
    shelf.letters.set(full)
  }
  for (let at = 0; at < shelf.width; at++) shelf.letters[end - shelf.width + at] = letters[at]!
}

/** Shelves the words that the alphabet can play. A repeat, ignoring case, is left out. */
export function createLexicon(texts: readonly string[], alphabet: Alphabet): Lexicon {
  const lexicon: Lexicon = new Map()
  const encode = createEncoder(alphabet)
  const seen = new Set<string>()
  for (const text of texts) {
    const { shape, letters } = encode(text)
    if (!letters.length || letters.includes(-1)) continue

    const name = normalizeWord(text, alphabet.lang)
    if (seen.has(name)) continue
    seen.add(name)

    let shelf = lexicon.get(shape)
    if (!shelf) lexicon.set(shape, (shelf = { words: [], width: letters.length, letters: new Uint16Array() }))
    shelve(shelf, text, letters)
  }
  for (const shelf of lexicon.values()) shelf.letters = shelf.letters.slice(0, shelf.words.length * shelf.width)
  return lexicon
}
