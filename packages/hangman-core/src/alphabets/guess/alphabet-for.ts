import { findLanguage } from '../../languages/find-language.js'
import { isTooLong, toWord } from '../../rules/word.js'
import type { Alphabet, WordInput } from '../../types.js'
import { english } from '../english.js'
import { finds, writes, type Language } from './language.js'
import { likenessOf } from './likeness.js'
import { extend, fromLetters } from './own-letters.js'
import { SCRIPTS } from './scripts.js'
import { survey } from './survey.js'

// All weights are log-odds, so they can be added.

/** The penalty for a word with a letter that the language does not use. Such a word is called a stray. */
const STRAY = 4
/** The maximum extra penalty for a stray's spelling. For all its accents, crème brûlée is just one loanword. */
const STRAY_SPELLING = 4
/** With more strays than this, no single one decides the language. */
const FEW_STRAYS = 2
/** A bonus for English in a list that uses only a to z, since such lists are often names or loanwords. */
const PLAIN = { once: 12, perWord: 0.25 }
/** A list of only a to z with fewer words than this is always treated as English. */
const FEWEST_TO_TELL = 15
/** A bonus for the language that the list declares. Only clear evidence outweighs it. */
const DECLARED = { once: 20, perWord: 1 }

/** The number of strays that a list may have: one in twenty, and none in a list of under five words. */
const straysAllowed = (size: number): number => (size < 5 ? 0 : Math.ceil(size / 20))

/** How far the penalty for a stray's spelling exceeds `STRAY_SPELLING`. */
function excessOf(stray: string, language: Language, rivals: readonly Language[]): number {
  const likeness = likenessOf([stray])
  return Math.max(0, Math.max(...rivals.map(likeness)) - likeness(language) - STRAY_SPELLING)
}

/**
 * Guesses the alphabet for a word list, by detecting its language from the letters and spelling. If no language fits,
 * it builds an alphabet from the common letters of the list's script. Every letter of the list gets a key.
 *
 * A few foreign words do not change the result. A list that uses only a to z is English, unless it has at least 15
 * words and is clearly in another language.
 *
 * @param list - The words, or the result of `readWordList`. Its `lang` is used unless the words clearly contradict it.
 */
export function alphabetFor(list: readonly WordInput[] | { words: readonly WordInput[]; lang?: string }): Alphabet {
  const { words, lang = '' } = 'words' in list ? list : { words: list }
  const texts = words.map((input) => toWord(input).word).filter((text) => typeof text === 'string' && !isTooLong(text))
  const { letters, size, strays, likeness } = survey(texts)
  const languages = SCRIPTS.flatMap((script) => script.languages ?? [])
  const inEnglish = languages.find(({ alphabet }) => alphabet === english)!
  const declared = findLanguage(lang)?.code
  const isPlain = !declared && letters.every((letter) => writes(inEnglish, letter))
  if (letters.length === 0 || (isPlain && size < FEWEST_TO_TELL)) return english

  const fitting = languages.flatMap((language) => {
    const { alphabet, speakers, alsoPlays = [] } = language
    const isDeclared = [alphabet.lang, ...alsoPlays].some((code) => code === declared)
    const allowed = isDeclared ? size / 2 : straysAllowed(size)
    const foreign = strays(language, allowed)
    if (foreign.length > allowed || !letters.some((letter) => finds(alphabet, letter))) return []

    let odds = Math.log(speakers) + likeness(language) - STRAY * foreign.length
    if (foreign.length <= FEW_STRAYS) for (const stray of foreign) odds += excessOf(stray, language, languages)
    if (isDeclared) odds += DECLARED.once + DECLARED.perWord * size
    if (isPlain && language === inEnglish) odds += PLAIN.once + PLAIN.perWord * size
    return { alphabet, odds }
  })
  const [best] = fitting.sort((a, b) => b.odds - a.odds)
  return best ? extend(best.alphabet, letters) : fromLetters(letters)
}
