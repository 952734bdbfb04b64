import * as v from 'valibot'
import { convertLists } from '../old-lists/convert.js'
import { OldListSchema } from '../old-lists/old-list.js'
import { addList, type Addition } from './add-list.js'
import { isEmpty, ListSchema, type SavedList } from './saved-list.js'

const FORMAT = 'hangman-lists'
const VERSION = 2

/** Far more than a teacher's lifetime of lists. */
export const BACKUP_LIMITS = { megabytes: 200, lists: 10_000 }

const BackupSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)), lists: v.optional(v.unknown()) }),
)

/** What can become of a backup's list. One that is `unread` came from a file, and the file reader did not load. */
export const IMPORT_OUTCOMES = ['added', 'beside', 'named', 'known', 'damaged', 'unread', 'notStored'] as const

/** How many of a backup's lists went each way, or why none was taken. */
export type Imported = Record<(typeof IMPORT_OUTCOMES)[number], number> | 'notBackup' | 'newerBackup' | 'largeBackup'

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

function validIn<Value>(items: unknown[], schema: v.GenericSchema<unknown, Value>): Value[] {
  return items.map((item) => v.safeParse(schema, item)).flatMap((read) => (read.success ? [read.output] : []))
}

/** Adds a backup's lists to those that are here, and resolves once they are stored. */
export async function importBackup(file: Blob): Promise<Imported> {
  if (file.size > BACKUP_LIMITS.megabytes * 2 ** 20) return 'largeBackup'
  const backup = v.safeParse(BackupSchema, await textOf(file))
  if (!backup.success) return 'notBackup'
  const { version, lists: items } = backup.output
  if (version > VERSION) return 'newerBackup'
  if (!Array.isArray(items)) return 'notBackup'
  if (items.length > BACKUP_LIMITS.lists) return 'largeBackup'

  const lists = version === 1 ? await convertLists(validIn(items, OldListSchema)) : validIn(items, ListSchema)
  const outcomes = await Promise.all(
    lists.map(async (list): Promise<Addition | 'damaged' | 'unread' | 'notStored'> => {
      if (!list || isEmpty(list)) return list ? 'damaged' : 'unread'
      const { addition, isStored } = await addList(list)
      return isStored ? addition : 'notStored'
    }),
  )
  const counts = {
    added: 0,
    beside: 0,
    named: 0,
    known: 0,
    damaged: items.length - lists.length,
    unread: 0,
    notStored: 0,
  }
  for (const outcome of outcomes) counts[outcome]++
  return counts
}
