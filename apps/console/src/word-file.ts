import { createReadStream } from 'node:fs'
import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { HangmanError } from 'hangman-core'
import { readWordFile, type FileOptions, type WordFile } from 'hangman-files'

// More than readWordFile accepts, so that it refuses a huge file of which only this much was read.
const MAX_BYTES = 16 * 1024 * 1024

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file. Check its name and folder.',
  EISDIR: 'This is a folder. Name a file in it.',
  EACCES: 'You may not read this file. Check its permissions.',
}

/** Reads a word list. A `HangmanError` names the file, and says why it has no words to give. */
export async function openWordFile(file: string, options: FileOptions): Promise<WordFile> {
  // npm runs a script in the project's root, and keeps the folder where the command was typed in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '', file)
  try {
    return await readWordFile(await buffer(createReadStream(path, { end: MAX_BYTES })), options)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new HangmanError('unreadable-file', `${path}: ${CAUSES[code] ?? message}`)
  }
}
