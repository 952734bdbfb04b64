import { strFromU8, strToU8 } from 'fflate'
import { readWordFile, type FileOptions } from 'hangman-files'
import { failure, withoutColumns, type Reading } from '../reading/reading.js'

/** What the page asks of the worker. A file comes as it was picked, or in base64. */
export interface Question {
  file: Blob | string
  options: FileOptions
}

/** What is in the file and, for one that was just picked, its bytes in base64. */
export interface Answer {
  reading: Reading
  base64?: string
}

/** Reads a file. If a choice leaves no words, the sheets and columns are still given, so that it can be changed. */
async function answer({ file, options }: Question): Promise<Answer> {
  const read = (chosen: FileOptions) =>
    readWordFile(typeof file === 'string' ? strToU8(atob(file), true) : file, chosen).catch(failure)
  const reading: Reading = await read(options)
  if (typeof file !== 'string') {
    if (reading.error) return { reading }
    return { reading, base64: btoa(strFromU8(new Uint8Array(await file.arrayBuffer()), true)) }
  }
  if (!reading.error) return { reading }
  const { columns } = await read(withoutColumns(options))
  return { reading: { ...reading, columns, sheets: (await read({})).sheets } }
}

/** Reads files one after another. */
export async function answerAll(questions: readonly Question[]): Promise<Answer[]> {
  const answers: Answer[] = []
  for (const question of questions) answers.push(await answer(question))
  return answers
}
