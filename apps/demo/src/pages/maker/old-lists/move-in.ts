import * as v from 'valibot'
import { checksumOf } from '../../../game/link/envelope.js'
import { tabStorage } from '../../../storage/site-storage.js'
import { forget, storageKey, storedNames } from '../../../storage/store.js'
import { addList } from '../lists/add-list.js'
import { openId, openList } from '../lists/open-list.js'
import { isEmpty } from '../lists/saved-list.js'
import { getList } from '../lists/store.js'
import { convertLists } from './convert.js'
import { DraftSchema, OldListSchema, type OldList } from './old-list.js'

/** `maker` was the draft on screen before there were lists, and `maker-earlier` the one put aside. */
const OLD_NAME = /^maker(-earlier|-list:.+)?$/

const SaveSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ version: v.literal(1), data: OldListSchema }),
    v.object({ version: v.picklist([1, 2]), data: DraftSchema }),
  ]),
)

/** A tab kept what `localStorage` refused, so a save may have two texts, and each may hold work that the other lacks. */
function textsOf(name: string): string[] {
  const texts = [tabStorage.getItem(storageKey(name))]
  try {
    texts.push(localStorage.getItem(storageKey(name)))
  } catch {
    // Where it is blocked, it holds nothing.
  }
  return [...new Set(texts)].filter((text) => text !== null)
}

function oldListOf(text: string): OldList | undefined {
  const save = v.safeParse(SaveSchema, text)
  if (!save.success) return undefined
  const { version, data } = save.output
  if ('draft' in data) return data
  // A draft of version 1 took no annotation out of a word. Two tabs that move a draft at once give it the same id.
  const draft = version === 1 ? { ...data, annotations: false } : data
  return { id: checksumOf(text), name: '', changed: Date.now(), draft, results: [] }
}

/**
 * Moves the lists and drafts in `localStorage` to the database. A save is removed only once its list is stored there.
 *
 * @returns How many could not be read. They stay where they are.
 */
export async function moveInOldLists(): Promise<number> {
  const names = [...new Set(storedNames())].filter((name) => OLD_NAME.test(name))
  const saves = names.flatMap((name) => textsOf(name).map((text) => ({ name, text, old: oldListOf(text) })))
  const readable = saves.flatMap(({ old, ...save }) => (old ? { ...save, old } : []))
  const lists = await convertLists(readable.map(({ old }) => old))

  const moved = new Set<string>()
  await Promise.all(
    readable.map(async ({ name, text }, index) => {
      const list = lists[index]
      const added = list && !isEmpty(list) ? await addList(list) : undefined
      if (added && name === 'maker' && !openId()) openList(added.id)
      if (list && (added?.isStored ?? true)) moved.add(text)
    }),
  )
  for (const name of names) {
    // A tab of the old version may have written it again in the meantime.
    if (textsOf(name).every((text) => moved.has(text))) forget(name)
    else if (name === `maker-list:${openId()}` && !getList(openId())) openList()
  }
  return saves.length - lists.filter(Boolean).length
}
