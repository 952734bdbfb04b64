import type { Alphabet } from 'hangman-core'

/** What a typed letter leads to: a letter to play, or else the strokes that wait for a further one. */
interface Typed {
  letter?: string
  waiting: string
}

/**
 * Does the work of an input method, which browsers turn off outside a text field: "ka" plays か, and "g" plays ㅎ.
 *
 * @param waiting - The strokes so far that played nothing.
 */
export function afterStroke(waiting: string, { key, shiftKey }: KeyboardEvent, { keystrokes }: Alphabet): Typed {
  if (!keystrokes || !/^[a-z]$/i.test(key)) return { letter: key, waiting: '' }
  // Shift picks another key on some layouts. Caps Lock never does.
  const stroke = shiftKey && key.toUpperCase() in keystrokes ? key.toUpperCase() : key.toLowerCase()
  const strokes = waiting + stroke
  if (Object.hasOwn(keystrokes, strokes)) return { letter: keystrokes[strokes], waiting: '' }
  // A doubled consonant ("kko") and an n before one ("nka") begin a syllable again.
  const startsAgain = stroke === waiting || (Object.hasOwn(keystrokes, waiting + waiting) && stroke !== 'y')
  if (startsAgain) return { waiting: stroke }
  // A syllable that has no key plays nothing, up to its vowel: the "ya" of "kya" would cost a life.
  return { waiting: Object.hasOwn(keystrokes, stroke) ? '' : strokes }
}
