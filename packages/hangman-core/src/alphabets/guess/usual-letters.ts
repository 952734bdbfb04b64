import { isLetter, lowerCase } from '../../rules/letters.js'
import type { Alphabet } from '../../types.js'
import { finds, type Language } from './language.js'
import { SCRIPTS } from './scripts.js'

/** Unicode keeps the letters of a script together, in blocks of at least this size. */
const BLOCK = 16

/** A list with this many different characters of one script, as in Chinese, needs no extra keys for wrong guesses. */
const PLENTY = 100

const codeOf = (char: string) => char.codePointAt(0)!
const between = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset))

function languageOf(chars: readonly string[]): Language {
  const letters = chars.filter((char) => isLetter(char) && lowerCase(char, 'und') === char)
  const signs = chars.filter((char) => /\p{M}/u.test(char))
  const alphabet: Alphabet = { lang: 'und', letters, ...(signs.length > 0 && { signs, joined: true }) }
  return { alphabet, speakers: 0 }
}

const expand = (ranges: string) =>
  [...ranges.matchAll(/(.)(?:-(.))?/gu)].flatMap(([, first = '', last = first]) => between(codeOf(first), codeOf(last)))

/** The letters in the same Unicode blocks as the given ones. They approximate the alphabet of a rare script. */
function neighbours(letters: readonly string[]): string[] {
  const starts = letters.map((letter) => codeOf(lowerCase(letter, 'und'))).map((code) => code - (code % BLOCK))
  return [...new Set(starts)].flatMap((start) => between(start, start + BLOCK - 1).filter(isLetter))
}

function nearest(languages: readonly Language[], letters: readonly string[]): Language | undefined {
  const found = ({ alphabet }: Language) => letters.filter((letter) => finds(alphabet, letter)).length
  return [...languages].sort((a, b) => found(b) - found(a))[0]
}

/**
 * For each script that the letters use, returns the closest language, or else one built from the script's common
 * letters.
 */
export function usualFor(letters: readonly string[]): Language[] {
  const usual = SCRIPTS.flatMap(({ pattern, languages = [], usual: ranges = '' }) => {
    const own = letters.filter((letter) => pattern.test(letter))
    if (own.length === 0) return []
    const isPlenty = new Set(own.map(codeOf)).size >= PLENTY
    return nearest(languages, own) ?? languageOf(isPlenty ? [] : expand(ranges))
  })
  return usual.length > 0 ? usual : [languageOf(neighbours(letters))]
}
