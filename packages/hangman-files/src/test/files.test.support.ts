import { readFileSync } from 'node:fs'
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import { type FileOptions, readWordFile } from '../index.js'

/** The bytes of a file that LibreOffice saved. */
export const fixture = (name: string) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)))

/** Each word of a file as `word <annotation>|hint|category`. */
export async function wordsIn(file: Blob | Uint8Array, options?: FileOptions) {
  const { words } = await readWordFile(file, options)
  return words.map(({ word, annotation, hint = '', category = '' }) =>
    `${word}${annotation ? ` <${annotation}>` : ''}|${hint}|${category}`.replace(/\|+$/, ''),
  )
}

/** A ZIP file of these parts. */
export async function zip(parts: Record<string, string>) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, zip64: false, dataDescriptor: false })
  for (const [name, text] of Object.entries(parts)) await writer.add(name, new Uint8ArrayReader(Buffer.from(text)))
  return writer.close()
}

/** The least that makes a workbook, as programs other than spreadsheets write it. */
export const xlsxOf = (rows: string, { styles = '', columns = '' } = {}) =>
  zip({
    '_rels/.rels': '<Relationships><Relationship Type="x/officeDocument" Target="/xl/book.xml"/></Relationships>',
    'xl/book.xml': '<x:workbook><x:sheets><x:sheet name="One" r:id="a"/></x:sheets></x:workbook>',
    'xl/_rels/book.xml.rels':
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="1.xml"/><Relationship Type="x/styles" Target="styles.xml"/></Relationships>',
    'xl/styles.xml': `<x:styleSheet>${styles}</x:styleSheet>`,
    'xl/1.xml': `<x:worksheet>${columns}<x:sheetData>${rows}</x:sheetData></x:worksheet>`,
  })
