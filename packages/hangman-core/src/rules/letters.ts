import type { Alphabet } from '../types.js'

/**
 * One position in a word. `key` is undefined for a character that needs no guess, such as a space. It is empty for a
 * letter that the alphabet has no key for.
 */
export interface Place {
  char: string
  key?: string
  /** The marks on this letter that are listed in `Alphabet.signs`. */
  signs?: string
}

// Matches a flag emoji, or one character with its accents or emoji modifiers. Intl.Segmenter is much slower, and its
// results vary between engines, which would break saved games. The limit of 30 marks prevents a stack overflow in
// keysFor.
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}){0,30}/gsu
const LETTER = /^(?![\p{Lm}\p{ExtPict}])\p{L}/u

// Latin letters that Unicode does not decompose into a base letter and an accent.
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

/** Splits text into user-perceived characters. */
export const characters = (text: string): string[] => text.normalize().match(CHARACTER) ?? []

/** Whether a character has to be guessed. Modifier letters (ʼ) and emoji do not. */
export const isLetter = (char: string): boolean => LETTER.test(char)

/** Lower-cases text by a language's rules. Accepts tags such as `en_US`, for which `toLocaleLowerCase` throws. */
export const lowerCase = (text: string, lang: string): string =>
  text.toLocaleLowerCase(lang.replaceAll('_', '-')).normalize()

/**
 * The keys that reveal a lower-case letter: its own key, else its entry in `fold`, else the keys of its base letter.
 */
function keysFor(letter: string, alphabet: Alphabet): string[] {
  if (alphabet.letters.includes(letter)) return [letter]
  const folded = alphabet.fold?.[letter] ?? LATIN[letter]
  if (folded) return characters(folded)
  // Remove one accent at a time, so that a stressed ї́ maps to the key ї.
  const parts = letter.normalize('NFKD')
  const base = lowerCase(parts.replace(/[\p{M}\p{Lm}]$/u, ''), alphabet.lang)
  if (base !== letter) return characters(base).flatMap((char) => keysFor(char, alphabet))
  // What remains is a plain letter, or a syllable made of several letters.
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

/**
 * Splits text into positions, each with the key that reveals it. Secret words, guesses and whole-word attempts all use
 * this.
 */
export function spell(text: string, alphabet: Alphabet): Place[] {
  let places = known.get(alphabet)
  if (!places) known.set(alphabet, (places = new Map()))
  const spelling: Place[] = []
  for (const char of characters(text)) {
    let found = places.get(char)
    if (!found) {
      found = placesFor(char, alphabet)
      // Cache only single code units, so that unusual input cannot grow the cache without limit.
      if (char.length < 2) places.set(char, found)
    }
    spelling.push(...found)
  }
  return spelling
}

/**
 * Joins the keys and signs of a text's letters into one string. Two spellings of the same word give the same string.
 */
export function keysOf(text: string, alphabet: Alphabet): string {
  const folded = (signs: string) => [...signs].map((sign) => alphabet.fold?.[sign] ?? sign).join('')
  return spell(text, alphabet)
    .map(({ char, key, signs }) => {
      if (key === '') return lowerCase(char, alphabet.lang)
      return signs ? key + folded(signs) : key
    })
    .join('')
}
