import { spell } from '../rules/letters.js'
import type { Alphabet } from '../types.js'

/** What stands for a letter in a shape. It is a letter itself, so no given character can be taken for it. */
export const BLANK = 'x'

/** A word in the form that the solver works with. */
interface Spelling {
  /** How the word looks before the first guess: `xxx-xx` for `sit-in`. A blank is followed by its signs. */
  shape: string
  /** Its letters, each as the index of its key, or -1 if it has none. */
  letters: number[]
}

/** The index of the key that finds a character, or -1. */
export function letterOf(char: string, alphabet: Alphabet): number {
  // Untyped code may pass on the `undefined` that ends the guesses.
  const [place, second] = typeof char === 'string' ? spell(char, alphabet) : []
  return place?.key && !second ? alphabet.letters.indexOf(place.key) : -1
}

/** Makes a function that spells words by the game's rules, fast enough for a whole dictionary. */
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

  // Most words have one key for each code unit, and then the rules need to be asked only once for each.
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
