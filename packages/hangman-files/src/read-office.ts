import { HangmanError } from 'hangman-core'
import { readWordList } from 'hangman-core/lists'
import { type Archive, openArchive } from './archive.js'
import { readDocx } from './formats/docx.js'
import { readOds, readOdt } from './formats/open-document.js'
import { readLook } from './formats/open-document-text.js'
import { relationsOf } from './formats/relations.js'
import { readXlsx } from './formats/xlsx.js'
import { damaged, isEmptyList, locked, notice, unknownSheet } from './notices.js'
import { type Sheet, isFilled } from './page.js'
import { readLines } from './read-lines.js'
import type { FileOptions, WordFile } from './types.js'
import { childOf, nameOf, within } from './xml.js'

const MANIFEST = 'META-INF/manifest.xml'

/** Reads a workbook or a document. Any other archive goes to `readWordList`, whose error names its format. */
export async function readOffice(bytes: Uint8Array, options: FileOptions): Promise<WordFile> {
  try {
    const archive = await openArchive(bytes)
    const read = archive.has(MANIFEST) ? readOpenDocument : readMicrosoft
    return (await read(archive, options)) ?? readWordList(bytes, options)
  } catch (error) {
    // The ZIP and XML libraries throw many kinds of error for bad input.
    throw error instanceof HangmanError ? error : Object.assign(damaged(), { cause: error })
  }
}

async function readOpenDocument(archive: Archive, options: FileOptions): Promise<WordFile | undefined> {
  if (within(await archive.read(MANIFEST), 'encryption-data').length > 0) throw locked()
  const content = await archive.read('content.xml')
  const look = await readLook(content, archive)
  if (childOf(content, 'body', 'spreadsheet')) return readWorkbook(readOds(content, look), options)
  return childOf(content, 'body', 'text') && readLines(readOdt(content, look), options, false)
}

async function readMicrosoft(archive: Archive, options: FileOptions): Promise<WordFile | undefined> {
  const main = (await relationsOf(archive, '')).all.find(({ type }) => type === 'officeDocument')?.path
  if (!main?.endsWith('.xml')) return undefined
  const root = await archive.read(main)
  const relations = await relationsOf(archive, main)
  if (nameOf(root) === 'workbook') return readWorkbook(await readXlsx(root, relations, archive), options)
  return nameOf(root) === 'document' ? readLines(await readDocx(root, relations), options, false) : undefined
}

async function readWorkbook(all: Sheet[], options: FileOptions): Promise<WordFile> {
  const sheets = all.map(({ name }) => name)
  const read = async ({ lines }: Sheet) => ({ ...readLines(await lines(), options, true), sheets })
  if (options.sheet !== undefined) return read(findSheet(all, options.sheet))

  // Skip a sheet with only one or two words, which is probably a cover page.
  let found: { sheet: Sheet; list: WordFile } | undefined
  for (const sheet of all) {
    const list = await read(sheet).catch((error: unknown) => (isEmptyList(error) ? undefined : Promise.reject(error)))
    if (list && list.words.length > (found?.list.words.length ?? 0)) found = { sheet, list }
    if (list && list.words.length > 2) break
  }
  if (!found) return readWordList('')
  const { sheet, list } = found
  const others = all.filter((other) => other !== sheet)
  if (await haveText(others)) list.warnings.unshift(notice('other-sheets', { sheet: sheet.name }))
  return list
}

function findSheet(all: Sheet[], choice: string | number): Sheet {
  const plain = (name: string) => name.trim().normalize().toLowerCase()
  const sheet = typeof choice === 'number' ? all[choice] : all.find(({ name }) => plain(name) === plain(choice))
  if (sheet) return sheet
  throw unknownSheet(choice, all)
}

async function haveText(sheets: Sheet[]): Promise<boolean> {
  for (const { lines } of sheets) if ((await lines()).some(({ cells }) => cells.some(isFilled))) return true
  return false
}
