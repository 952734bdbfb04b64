import { lowerCase, spell, type Place } from '../rules/letters.js'
import { checkWord } from '../rules/word.js'
import { noWords } from '../sources/from-list.js'
import type { Alphabet, WordInput } from '../types.js'

/** The words that look alike before the first guess: the same length, with the same given characters. */
export interface Shelf {
  /** The words as the dictionary spells them, in its order. */
  words: string[]
  /** The number of letters in each word. */
  width: number
  /** The letters of one word after another, each as the index of its key. */
  letters: Uint16Array
}

/** The playable words of a dictionary, by {@link shapeOf | shape}. */
export type Lexicon = Map<string, Shelf>

/** What stands for a letter in a shape. It is a letter itself, so no given character can be taken for it. */
export const BLANK = 'x'

/** How a word looks before the first guess: `xxx-xx` for `sit-in`. */
export function shapeOf(places: readonly Place[]): string {
  let shape = ''
  for (const { char, key } of places) shape += key === undefined ? char : BLANK
  return shape
}

/** The texts of a dictionary, in an array that its owner cannot change. */
export function textsOf(dictionary: readonly WordInput[]): string[] {
  if (!Array.isArray(dictionary)) throw noWords('Use an array of words.')
  return dictionary.map((entry) => (typeof entry === 'string' ? entry : entry?.word))
}

function toShelf(texts: string[], alphabet: Alphabet): Shelf {
  const words: string[] = []
  const letters: number[] = []
  const seen = new Set<string>()
  for (const text of texts) {
    if (seen.size === seen.add(lowerCase(text, alphabet.lang)).size) continue
    words.push(text)
    for (const { key } of spell(text, alphabet)) if (key) letters.push(alphabet.letters.indexOf(key))
  }
  return { words, width: letters.length / words.length, letters: Uint16Array.from(letters) }
}

/** Shelves the words that the alphabet can play. A repeat, ignoring case, is left out. */
export function createLexicon(texts: readonly string[], alphabet: Alphabet): Lexicon {
  const shapes = new Map<string, string[]>()
  for (const text of texts) {
    if (checkWord(text, alphabet)) continue
    const shape = shapeOf(spell(text, alphabet))
    if (!shapes.get(shape)?.push(text)) shapes.set(shape, [text])
  }
  return new Map([...shapes].map(([shape, words]) => [shape, toShelf(words, alphabet)]))
}
