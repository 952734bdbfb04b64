import { isTooLong, normalizeWord, toWord } from '../rules/word.js'
import { noWords } from '../sources/from-list.js'
import type { Alphabet, WordInput } from '../types.js'
import { createEncoder } from './spelling.js'

/** Words that look the same before the first guess: they have the same length, and the same spaces and punctuation. */
export interface ShapeGroup {
  /** The words as the dictionary spells them, in its order. */
  words: string[]
  /** The number of letters in each word. */
  width: number
  /** The letters of all the words in one array, each as its key's index. */
  letters: Uint16Array
}

/** The playable words of a dictionary, by shape. */
export type Lexicon = Map<string, ShapeGroup>

/** Copies a dictionary's words to a new array of strings. Invalid entries are left out. */
export function textsOf(dictionary: readonly WordInput[]): string[] {
  if (!Array.isArray(dictionary)) throw noWords('Use an array of words.')
  return dictionary.map((entry) => toWord(entry).word).filter((text) => typeof text === 'string' && !isTooLong(text))
}

function addWord(shapeGroup: ShapeGroup, word: string, letters: number[]): void {
  const end = shapeGroup.words.push(word) * shapeGroup.width
  if (end > shapeGroup.letters.length) {
    const full = shapeGroup.letters
    shapeGroup.letters = new Uint16Array(end * 2)
    shapeGroup.letters.set(full)
  }
  for (let at = 0; at < shapeGroup.width; at++) shapeGroup.letters[end - shapeGroup.width + at] = letters[at]!
}

/** Groups the playable words by shape. Duplicates are left out, ignoring case. */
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

    let shapeGroup = lexicon.get(shape)
    if (!shapeGroup) lexicon.set(shape, (shapeGroup = { words: [], width: letters.length, letters: new Uint16Array() }))
    addWord(shapeGroup, text, letters)
  }
  for (const shapeGroup of lexicon.values())
    shapeGroup.letters = shapeGroup.letters.slice(0, shapeGroup.words.length * shapeGroup.width)
  return lexicon
}
