import { checkWord, HangmanError, type Alphabet, type Word } from 'hangman-core'
import { alphabetFor } from 'hangman-core/alphabets'
import { alphabetOf, packOf } from './languages.js'
import type { Options } from './options.js'
import { openWordFile } from './word-file.js'

/** The words of a game, and the alphabet that plays them. */
export interface Vocabulary {
  words: readonly Word[]
  alphabet: Alphabet
}

/** The words that the options ask for, with a notice for each doubt about a file and each entry left out of it. */
export async function loadVocabulary(options: Options): Promise<Vocabulary & { notices: string[] }> {
  const { words: file, lang, sheet, encoding } = options
  const chosen = alphabetOf(lang ?? 'en')
  if (file === undefined) return { words: await packOf(chosen), alphabet: chosen, notices: [] }

  const list = await openWordFile(file, { sheet, encoding })
  const { words, warnings, skipped } = list
  const alphabet = lang ? chosen : alphabetFor(list)
  const refusals = words.flatMap((word) => checkWord(word, alphabet)?.message ?? [])
  if (refusals.length === words.length) {
    throw new HangmanError('no-words', `${file}: No word can be played. ${refusals[0]}`)
  }
  const notices = [
    ...warnings.map(({ message }) => `${file}: Warning: ${message}`),
    ...skipped.map(({ line, message }) => `${file}:${line}: Skipped: ${message}`),
    ...refusals.map((message) => `${file}: Skipped: ${message}`),
  ]
  return { words, alphabet, notices }
}
