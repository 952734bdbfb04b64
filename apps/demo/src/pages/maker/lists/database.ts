import { Dexie } from 'dexie'
import * as v from 'valibot'
import { storageKey } from '../../../storage/store.js'
import { ListSchema, newId, type SavedList } from './saved-list.js'

const VERSION = 2

/** The `revision` is new with each write, so a tab can tell whether another has written since. */
const RecordSchema = v.object({ version: v.literal(VERSION), revision: v.string(), list: ListSchema })

/** A list as the database holds it. */
export type ListRecord = v.InferOutput<typeof RecordSchema>

/** A record is damaged, or a newer version wrote it. It must not be written over. */
export class UnreadableRecord extends Error {}

// Old saves are removed once a write has succeeded, so a write must have reached the disk by then.
const database = new Dexie(storageKey('maker'), { chromeTransactionDurability: 'strict', cache: 'disabled' })
database.version(1).stores({ lists: '' })
const lists = database.table<unknown, string>('lists')

/** Every record by its list's id. One that cannot be read is `undefined`. */
export async function readRecords(): Promise<Map<string, ListRecord | undefined>> {
  const records = new Map<string, ListRecord | undefined>()
  await lists.each((data, { primaryKey }) => {
    const { success, output } = v.safeParse(RecordSchema, data)
    records.set(primaryKey, success ? output : undefined)
  })
  return records
}

/**
 * Reads and replaces one record in a transaction, and resolves once that has been committed.
 *
 * @param known - Given to `update` in place of the stored record if it is the same revision.
 * @param update - Returns the list to store, or `undefined` to delete it.
 */
export const updateRecord = (
  id: string,
  known: ListRecord | undefined,
  update: (record: ListRecord | undefined) => SavedList | undefined,
): Promise<ListRecord | undefined> =>
  database.transaction('rw', lists, async () => {
    const data = await lists.get(id)
    const isKnown = known && v.is(v.object({ version: v.literal(VERSION), revision: v.literal(known.revision) }), data)
    const read = v.safeParse(v.optional(RecordSchema), isKnown ? undefined : data)
    if (!read.success) throw new UnreadableRecord()

    const record = isKnown ? known : read.output
    const list = update(record)
    if (list === record?.list) return record
    const next = list && ({ version: VERSION, revision: newId(), list } as const)
    await (next ? lists.put(next, id) : lists.delete(id))
    return next
  })
