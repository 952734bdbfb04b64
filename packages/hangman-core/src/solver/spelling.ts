import { spell } from '../rules/letters.js'
import type { Alphabet } from '../types.js'

/**
 * The placeholder for a letter in a shape. It is itself a letter, so it cannot be confused with a space or punctuation.
 */
export const BLANK = 'x'

/** A word in the form that the solver works with. */
interface Spelling {
  /** How the word looks before the first guess: `xxx-xx` for `sit-in`. A blank is followed by its signs. */
  shape: string
  /** Its letters, each as the index of its key, or -1 if it has none. */
  letters: number[]
}

/** The index of the key that reveals a character, or -1. */
export function letterOf(char: string, alphabet: Alphabet): number {
  // Untyped code may pass the `undefined` that `bestGuess` returns at the end.
  const [place, second] = typeof char === 'string' ? spell(char, alphabet) : []
  return place?.key && !second ? alphabet.letters.indexOf(place.key) : -1
}

/** Creates a function that converts words to a `Spelling`. It is fast enough for a whole dictionary. */
export function createEncoder(alphabet: Alphabet): (text: string) => Spelling {
  const known = new Map<number, number>()
  const plainShapes: string[] = []

  function encodeAny(text: string): Spelling {
    const places = spell(text, alphabet)
    return {
      shape: places.map(({ char, key, signs = '' }) => (key === undefined ? char : BLANK + signs)).join(''),
      letters: places.filter(({ key }) => key !== undefined).map(({ key }) => alphabet.letters.indexOf(key!)),
    }
  }

  // Fast path: in most words each code unit is one key, so each code unit is looked up only once.
  return (text) => {
    const letters: number[] = []
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      let letter = known.get(unit)
      if (letter === undefined) known.set(unit, (letter = letterOf(text[at]!, alphabet)))
      if (letter < 0) return encodeAny(text)
      letters.push(letter)
    }
    return { shape: (plainShapes[text.length] ??= BLANK.repeat(text.length)), letters }
  }
}
