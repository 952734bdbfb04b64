import { fieldsOf } from '../../../storage/store.js'
import { numberedName } from './names.js'
import { isEmpty, readList, type SavedList } from './saved-list.js'
import { addList, type Addition } from './store.js'

const FORMAT = 'hangman-lists'
const VERSION = 1

/** Far more than a browser can keep. */
export const BACKUP_LIMITS = { megabytes: 30, lists: 1000 }

/** How many of a backup's lists went each way, or why none was taken. */
export type Imported = Record<Addition | 'damaged', number> | 'notBackup' | 'newerBackup' | 'largeBackup'

/** All the lists as one file, named for the day. */
export function backupOf(lists: readonly SavedList[], now = new Date()): File {
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0'))
  const text = JSON.stringify({ format: FORMAT, version: VERSION, lists })
  return new File([text], `${FORMAT}-${day.join('-')}.json`, { type: 'application/json' })
}

/** Windows Notepad may save a file again as UTF-16. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)))
  const marked = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()]
  return new TextDecoder(marked).decode(bytes)
}

/** Whether a file starts as a backup does. */
export const isBackup = async (file: Blob): Promise<boolean> =>
  new RegExp(String.raw`^\s*\{\s*"format"\s*:\s*"${FORMAT}"`).test(await textOf(file.slice(0, 200)))

function parse(text: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text))
  } catch {
    return {}
  }
}

/** Adds a backup's lists to those that are here, and changes none of them. */
export async function importBackup(file: Blob): Promise<Imported> {
  if (file.size > BACKUP_LIMITS.megabytes * 2 ** 20) return 'largeBackup'
  const { format, version, lists } = parse(await textOf(file))
  if (format === FORMAT && Number(version) > VERSION) return 'newerBackup'
  if (format !== FORMAT || version !== VERSION || !Array.isArray(lists)) return 'notBackup'
  if (lists.length > BACKUP_LIMITS.lists) return 'largeBackup'

  const counts = { added: 0, beside: 0, known: 0, damaged: 0 }
  for (const list of lists.map(readList)) {
    counts[list && !isEmpty(list) ? addList(list, () => numberedName(list)).addition : 'damaged']++
  }
  return counts
}
