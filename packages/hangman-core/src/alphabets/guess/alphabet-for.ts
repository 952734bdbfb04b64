import { findLanguage } from '../../languages/find-language.js'
import { isTooLong, toWord } from '../../rules/word.js'
import type { Alphabet, WordInput } from '../../types.js'
import { english } from '../english.js'
import { finds, writes, type Language } from './language.js'
import { likenessOf } from './likeness.js'
import { extend, fromLetters } from './own-letters.js'
import { SCRIPTS } from './scripts.js'
import { survey } from './survey.js'

// Evidence is weighed as the logarithm of its odds, so that it adds up.

/** What a word with a foreign letter counts against a language. */
const STRAY = 4
/** The most that its spelling adds to that. With all its accents, crème brûlée is one borrowed word. */
const STRAY_SPELLING = 4
/** In a list with more foreign words than this, no one of them decides. */
const FEW_STRAYS = 2
/** The head start of English in a list of plain a to z, which is so often names or borrowed words. */
const PLAIN = { once: 12, perWord: 0.25 }
/** A shorter list of plain a to z is English, whatever its spelling. */
const FEWEST_TO_TELL = 15
/** The head start of a declared language. Only a plain contradiction outweighs it. */
const DECLARED = { once: 20, perWord: 1 }

/** How many foreign words a list can hold and still be in its language: one in twenty, once it has five. */
const straysAllowed = (size: number): number => (size < 5 ? 0 : Math.ceil(size / 20))

/** By how much the spelling of a foreign word counts too much against a language. */
function excessOf(stray: string, language: Language, rivals: readonly Language[]): number {
  const likeness = likenessOf([stray])
  return Math.max(0, Math.max(...rivals.map(likeness)) - likeness(language) - STRAY_SPELLING)
}

/**
 * Guesses the alphabet for a list: that of the language whose letters and spelling fit it best, else one made from
 * the usual letters of its script. A few foreign words do not change the language. The result finds every letter of
 * the list. Plain a to z is English, unless 15 words or more are clearly spelled in another language.
 *
 * @param list - The words, or what `readWordList` gives. Its `lang` is believed, unless the words plainly contradict it.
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
