import { HangmanError, type Alphabet, type Word } from 'hangman-core'
import * as alphabets from 'hangman-core/alphabets'
import { findLanguage, languages } from 'hangman-core/languages'

const ALPHABETS = Object.values(alphabets).filter((entry) => typeof entry !== 'function')

/** The codes that `--lang` takes. */
export const LANGUAGE_CODES = languages.map(({ code }) => code).sort()

/** The alphabet of a language. A region, as in `pt-BR` or `de_AT.UTF-8`, makes no difference. */
export function alphabetOf(code: string): Alphabet {
  const language = findLanguage(code)?.code
  const alphabet = ALPHABETS.find(({ lang }) => lang === language)
  if (alphabet) return alphabet
  throw new HangmanError('unknown-language', `There is no language "${code}". Use one of ${LANGUAGE_CODES.join(', ')}.`)
}

/** The built-in words of a language. */
export async function packOf({ lang }: Alphabet): Promise<readonly Word[]> {
  const pack: { words: readonly Word[] } = await import(`hangman-core/words/${lang}`)
  return pack.words
}
