import type { Alphabet } from 'hangman-core'

/** The result of a keystroke: a letter to guess, or the incomplete keystrokes so far. */
interface Typed {
  letter?: string
  waiting: string
}

/**
 * Acts as an input method (IME), which browsers disable outside text fields: "ka" guesses か, and "g" guesses ㅎ.
 *
 * @param waiting - The earlier keystrokes that do not form a letter yet.
 */
export function afterStroke(waiting: string, { key, shiftKey }: KeyboardEvent, { keystrokes }: Alphabet): Typed {
  if (!keystrokes || !/^[a-z]$/i.test(key)) return { letter: key, waiting: '' }
  // Shift picks another key on some layouts. Caps Lock never does.
  const stroke = shiftKey && key.toUpperCase() in keystrokes ? key.toUpperCase() : key.toLowerCase()
  const strokes = waiting + stroke
  if (Object.hasOwn(keystrokes, strokes)) return { letter: keystrokes[strokes], waiting: '' }
  // A doubled consonant ("kko"), or an n before a consonant ("nka"), starts a new syllable.
  const startsAgain = stroke === waiting || (Object.hasOwn(keystrokes, waiting + waiting) && stroke !== 'y')
  if (startsAgain) return { waiting: stroke }
  // Ignore a syllable that has no key, including its vowel. Otherwise the "ya" of "kya" would cost a life.
  return { waiting: Object.hasOwn(keystrokes, stroke) ? '' : strokes }
}
