import { guessEncoding, refuseOtherFiles } from 'hangman-core/internal'
import { type ReadOptions, type WordList, readWordList } from 'hangman-core/lists'
import { notice } from './notices.js'

/** Reads a text file. The encoding detector is large, so it is imported only if the encoding is uncertain. */
export async function readText(bytes: Uint8Array, options: ReadOptions): Promise<WordList> {
  refuseOtherFiles(bytes)
  const guess = guessEncoding(bytes, options.encoding)
  if (guess.isSure) return readWordList(bytes, options)

  // The import can fail offline. Then `readWordList` uses its own guess, and warns.
  const detector = await import('./detect-encoding.js').catch(() => undefined)
  const encoding = detector?.detectEncoding(bytes, guess.encoding)
  const list = readWordList(bytes, { ...options, encoding })
  if (!encoding) return list

  const texts = list.words.slice(0, 1000).flatMap(({ word, hint = '', category = '' }) => [word, hint, category])
  const sample = texts.find((text) => /\P{ASCII}/u.test(text)) ?? texts[0] ?? ''
  return {
    ...list,
    warnings: [notice('guessed-encoding', { encoding, sample: sample.slice(0, 40) }), ...list.warnings],
  }
}
