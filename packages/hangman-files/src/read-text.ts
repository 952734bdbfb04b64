import { type ReadOptions, type WordList, readWordList } from 'hangman-core/lists'
import { guessedEncoding, isEmptyList } from './notices.js'

/** Reads a text file. The detector is large, so it is loaded only for bytes whose encoding is in doubt. */
export async function readText(bytes: Uint8Array, options: ReadOptions): Promise<WordList> {
  const doubt = options.encoding === undefined ? doubtAbout(bytes) : undefined
  if (!doubt) return readWordList(bytes, options)

  // A page that is offline may not have the detector. The reader's own guess warns too.
  const detector = await import('./detect-encoding.js').catch(() => undefined)
  const encoding = detector?.detectEncoding(bytes, doubt.guess)
  const list = readWordList(bytes, { ...options, encoding })
  if (!encoding) return list

  const texts = list.words.slice(0, 1000).flatMap(({ word, hint = '', category = '' }) => [word, hint, category])
  const sample = texts.find((text) => /\P{ASCII}/u.test(text)) ?? texts[0] ?? ''
  return { ...list, warnings: [guessedEncoding(encoding, sample.slice(0, 40)), ...list.warnings] }
}

/** Whether the core is unsure of the encoding, and what it took it for. */
function doubtAbout(bytes: Uint8Array): { guess?: string } | undefined {
  if (isUtf8(bytes)) return undefined
  try {
    const { warnings } = readWordList(bytes)
    const guess = warnings.find(({ code }) => code === 'guessed-encoding')?.params.encoding
    return guess === undefined || guess === 'UTF-8' ? undefined : { guess: String(guess) }
  } catch (error) {
    // In the wrong encoding, a list may seem to have no letters.
    return isEmptyList(error) ? {} : undefined
  }
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return true
  } catch {
    return false
  }
}
