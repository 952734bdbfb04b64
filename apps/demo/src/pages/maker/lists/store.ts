// The page shows each change at once, from memory. The change is then merged into what the database holds by that time.
import * as v from 'valibot'
import { storageKey } from '../../../storage/store.js'
import { notify } from '../changes.js'
import { keepOverReload } from '../over-reload.js'
import { readRecords, UnreadableRecord, updateRecord, type ListRecord } from './database.js'
import { mergeLists } from './merge.js'
import { isEmpty, ListSchema, newList, type SavedList } from './saved-list.js'

interface Entry {
  /** With this tab's changes. A list that is deleted has none. */
  list?: SavedList
  /** What this tab last saw in the database. */
  record?: ListRecord
  hasFailed?: boolean
  /** The last of the list's transactions, which run one after another. */
  queue?: Promise<void>
}

const UnsavedSchema = v.array(v.object({ id: v.string(), base: v.optional(ListSchema), list: v.optional(ListSchema) }))

const entries = new Map<string, Entry>()
const unreadable = new Set<string>()
const otherTabs = new BroadcastChannel(storageKey('maker'))
let lists: readonly SavedList[] = []
let hasAskedToPersist = false

const isSaved = ({ list, record }: Entry) => list === record?.list
const unsavedEntries = () => [...entries].filter(([, entry]) => !isSaved(entry))

function entryOf(id: string): Entry {
  const entry = entries.get(id) ?? {}
  entries.set(id, entry)
  return entry
}

function publish(): void {
  lists = [...entries.values()].flatMap(({ list }) => list ?? []).sort((a, b) => b.changed - a.changed)
  notify()
}

/** A change to a list that another tab has deleted brings it back. */
function merged(base?: SavedList, mine?: SavedList, theirs?: SavedList): SavedList | undefined {
  if (mine === base) return theirs
  return mine && theirs ? mergeLists(base ?? newList(mine.id), mine, theirs) : mine
}

/** Asks the browser not to erase the lists when it runs short of room. Firefox asks the teacher in turn. */
function askToPersist(): void {
  if (hasAskedToPersist) return
  hasAskedToPersist = true
  // It is missing over plain HTTP.
  const storage: Partial<StorageManager> | undefined = navigator.storage
  storage?.persist?.().catch(() => false)
}

/** Stores this tab's changes to a list, and takes in those of other tabs. */
async function exchange(id: string, entry: Entry): Promise<void> {
  const { list: sent, record: known } = entry
  let found = known
  try {
    const record = await updateRecord(id, known, (stored) => merged(known?.list, sent, (found = stored)?.list))
    Object.assign(entry, { list: merged(sent, entry.list, record?.list), record, hasFailed: false })
    if (record !== found) {
      otherTabs.postMessage(id)
      askToPersist()
    }
  } catch (error) {
    if (error instanceof UnreadableRecord) unreadable.add(id)
    Object.assign(entry, { list: merged(known?.list, entry.list, found?.list), record: found })
    entry.hasFailed = !isSaved(entry)
  }
  publish()
}

async function save(id: string, alsoIfSaved = false): Promise<boolean> {
  const entry = entryOf(id)
  entry.queue = Promise.resolve(entry.queue).then(() =>
    alsoIfSaved || !isSaved(entry) ? exchange(id, entry) : undefined,
  )
  await entry.queue
  return !hasFailed(id)
}

/** Tries again to store every list that is not stored. */
export async function saveAll(): Promise<void> {
  await Promise.all(unsavedEntries().map(([id]) => save(id)))
}

/** Reads the lists, with the changes that this tab had not stored before a reload, and follows the other tabs. */
async function loadLists(): Promise<void> {
  // Where the database is blocked, the first save fails too, and the page says so then.
  for (const [id, record] of await readRecords().catch(() => [])) {
    if (record) entries.set(id, { list: record.list, record })
    else unreadable.add(id)
  }
  const unsaved = () => unsavedEntries().map(([id, { list, record }]) => ({ id, base: record?.list, list }))
  for (const { id, base, list } of keepOverReload('maker-unsaved', UnsavedSchema, unsaved) ?? []) {
    entryOf(id).list = merged(base, list, getList(id))
  }
  otherTabs.addEventListener('message', ({ data }: MessageEvent<string>) => void save(data, true))
  addEventListener('beforeunload', (event) => unsavedEntries().length > 0 && event.preventDefault())
  publish()
  await saveAll()
}

/** Every list, the one that was changed last first. It is a new array after each change and each save. */
export const getLists = (): readonly SavedList[] => lists

/** The list with this id, if there is one. */
export const getList = (id: string): SavedList | undefined => entries.get(id)?.list

/** Whether the database holds a list as it is now. */
export const isStored = (id: string): boolean => isSaved(entries.get(id) ?? {})

/** Whether the database refused a list's last change. */
export const hasFailed = (id: string): boolean => Boolean(entries.get(id)?.hasFailed) && !isStored(id)

/** The ids of the records that are damaged or of a newer version. They are left as they are. */
export const unreadableIds: ReadonlySet<string> = unreadable

/** Puts a list in the place of the one with its id, or deletes that if it is empty. Resolves to whether it was stored. */
export function putList(list: SavedList): Promise<boolean> {
  entryOf(list.id).list = isEmpty(list) ? undefined : list
  publish()
  return save(list.id)
}

/** Changes some parts of a list, and resolves to whether it was stored. A list that is not there begins with this. */
export function changeList(id: string, change: (list: SavedList) => Partial<SavedList>): Promise<boolean> {
  const list = getList(id) ?? newList(id)
  return putList({ ...list, changed: Date.now(), ...change(list) })
}

/** Deletes a list, with its results. That may make room for those that could not be stored. */
export const deleteList = (id: string): void => void putList(newList(id)).then(saveAll)

let loading: Promise<void> | undefined

/** Resolves once the lists are read. The maker and a room's screen share one reading, and so one promise. */
export const listsLoaded = (): Promise<void> => (loading ??= loadLists())
