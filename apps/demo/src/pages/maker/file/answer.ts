import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { readWordFile, type FileOptions } from 'hangman-files'
import { failure, withoutColumns, type Reading } from '../draft/reading.js'

/** What the page asks of the worker. A file comes as it was picked, or as the draft keeps it. */
export interface Question {
  file: Blob | string
  options: FileOptions
}

/** What is in the file and, for one that was just picked, what the draft should keep of it. */
export interface Answer {
  reading: Reading
  base64?: string
}

/** A smaller document is kept as it is. */
const LARGE = 200_000

/** A document without its pictures and fonts, which would not fit in the browser's storage. */
function withoutMedia(bytes: Uint8Array): Uint8Array {
  if (bytes.length < LARGE || strFromU8(bytes.subarray(0, 4), true) !== 'PK\x03\x04') return bytes
  return zipSync(unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) }))
}

/** Reads a file. If a choice leaves no words, the sheets and columns are still given, so that it can be changed. */
export async function answer({ file, options }: Question): Promise<Answer> {
  const read = (chosen: FileOptions) =>
    readWordFile(typeof file === 'string' ? strToU8(atob(file), true) : file, chosen).catch(failure)
  const reading: Reading = await read(options)
  if (typeof file !== 'string') {
    if (reading.error) return { reading }
    return { reading, base64: btoa(strFromU8(withoutMedia(new Uint8Array(await file.arrayBuffer())), true)) }
  }
  if (!reading.error) return { reading }
  const { columns } = await read(withoutColumns(options))
  return { reading: { ...reading, columns, sheets: (await read({})).sheets } }
}
