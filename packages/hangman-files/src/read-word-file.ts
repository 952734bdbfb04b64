import { HangmanError } from 'hangman-core'
import { readWordList } from 'hangman-core/lists'
import { LIMITS, MEGABYTE, locked, tooLarge } from './notices.js'
import { readText } from './read-text.js'
import type { FileOptions, WordFile } from './types.js'

const ZIP = [0x50, 0x4b, 3, 4]
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0]

/**
 * Reads a word list from an .xlsx, .ods, .docx or .odt file, or from anything that `readWordList` reads. The format is
 * detected from the content, not from the file name.
 *
 * @param file - A `File`, or its bytes.
 * @param options - Sets the sheet, columns, separator or encoding if the guess is wrong.
 * @throws A `HangmanError` for a bad option, or for a file that is not a word list, is locked or damaged, or is over
 * 10 MB (50 MB unpacked).
 */
export async function readWordFile(file: Blob | Uint8Array | string, options: FileOptions = {}): Promise<WordFile> {
  checkSheet(options)
  if (!isBlob(file) && !ArrayBuffer.isView(file)) return readWordList(file, options)
  if ((isBlob(file) ? file.size : file.length) > LIMITS.file * MEGABYTE) throw tooLarge('file')

  const bytes = isBlob(file) ? new Uint8Array(await file.arrayBuffer()) : file
  const startsWith = (mark: number[]) => mark.every((byte, index) => bytes[index] === byte)
  // Office keeps an encrypted file inside the container of its older formats.
  if (startsWith(COMPOUND_FILE) && new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage'))
    throw locked()
  if (!startsWith(ZIP)) return readText(bytes, options)

  const { readOffice } = await import('./read-office.js')
  return readOffice(bytes, options)
}

// Not `instanceof`, which fails for a file from another frame.
const isBlob = (file: unknown): file is Blob => typeof (file as Blob | undefined)?.arrayBuffer === 'function'

function checkSheet({ sheet = 0 }: FileOptions): void {
  if (typeof sheet === 'string' || (Number.isInteger(sheet) && sheet >= 0)) return
  const message = 'The option sheet is not valid. Use the name of a sheet, or a number from 0.'
  throw new HangmanError('invalid-option', message, { option: 'sheet' })
}
