import type { Alphabet } from '../types.js'

/** One place in a word. It has no `key` if it is given, and an empty one if it is a letter that no key finds. */
export interface Place {
  char: string
  key?: string
  /** The alphabet's signs that the letter bears, if any. */
  signs?: string
}

// A flag, or a character with its accents or emoji parts. Intl.Segmenter is far slower, and its answer depends on
// the engine, which a saved game must not. The bound keeps a pile of accents from overflowing the stack in keysFor.
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}){0,30}/gsu
const LETTER = /^(?![\p{Lm}\p{ExtPict}])\p{L}/u

// Latin letters that Unicode does not take apart into a base and an accent.
const LATIN: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ŀ: 'l',
  ŋ: 'n',
  ø: 'o',
  ŧ: 't',
}

/** The characters of a text, as a reader counts them. */
export const characters = (text: string): string[] => text.normalize().match(CHARACTER) ?? []

/** Whether a character has to be guessed. Modifier letters (ʼ) and emoji do not. */
export const isLetter = (char: string): boolean => LETTER.test(char)

/** Lower-cases by the rules of a language. Tags such as `en_US` are common, and throw as they are. */
export const lowerCase = (text: string, lang: string): string =>
  text.toLocaleLowerCase(lang.replaceAll('_', '-')).normalize()

/** The keys that find a lower-case letter: its own, else its fold, else those of its base letter. */
function keysFor(letter: string, alphabet: Alphabet): string[] {
  if (alphabet.letters.includes(letter)) return [letter]
  const folded = alphabet.fold?.[letter] ?? LATIN[letter]
  if (folded) return characters(folded)
  // One accent at a time, so that a stressed ї́ stops at the key ї.
  const parts = letter.normalize('NFKD')
  const base = lowerCase(parts.replace(/[\p{M}\p{Lm}]$/u, ''), alphabet.lang)
  if (base !== letter) return characters(base).flatMap((char) => keysFor(char, alphabet))
  // What is left is a plain letter, or a syllable that is made of several.
  const folds = [...parts].map((part) => alphabet.fold?.[part])
  return folds.every(Boolean) ? characters(folds.join('')) : []
}

function placesOfLetter(char: string, alphabet: Alphabet): Place[] {
  const lower = lowerCase(char, alphabet.lang)
  const keys = keysFor(lower, alphabet)
  if (!keys.every((key) => alphabet.letters.includes(key))) return [{ char, key: '' }]
  if (keys.length < 2) return [{ char, key: keys[0] ?? '' }]
  return keys.map((key) => ({ char: char === lower ? key : key.toUpperCase(), key }))
}

function placesFor(char: string, alphabet: Alphabet): Place[] {
  if (!isLetter(char)) return [{ char }]
  const places = placesOfLetter(char, alphabet)
  const signs = [...char].filter((mark) => alphabet.signs?.includes(mark)).join('')
  return signs ? [...places.slice(0, -1), { ...places.at(-1)!, signs }] : places
}

const known = new WeakMap<Alphabet, Map<string, Place[]>>()

/** Splits a text into places, each with the key that finds it. Secrets, guesses and solutions all take this path. */
export function spell(text: string, alphabet: Alphabet): Place[] {
  let places = known.get(alphabet)
  if (!places) known.set(alphabet, (places = new Map()))
  const spelling: Place[] = []
  for (const char of characters(text)) {
    let found = places.get(char)
    if (!found) {
      found = placesFor(char, alphabet)
      // Only single code units are kept, so that odd input cannot grow the cache without end.
      if (char.length < 2) places.set(char, found)
    }
    spelling.push(...found)
  }
  return spelling
}

/** The keys and signs of a text's letters in order, as one string: what two spellings of a word have in common. */
export function keysOf(text: string, alphabet: Alphabet): string {
  const folded = (signs: string) => [...signs].map((sign) => alphabet.fold?.[sign] ?? sign).join('')
  return spell(text, alphabet)
    .map(({ char, key, signs }) => {
      if (key === '') return lowerCase(char, alphabet.lang)
      return signs ? key + folded(signs) : key
    })
    .join('')
}
