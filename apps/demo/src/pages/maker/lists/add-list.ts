import { nameOf, numberedName } from './names.js'
import { areAlike, type SavedList } from './saved-list.js'
import { getList, putList, unreadableIds } from './store.js'

/** How a list was taken in: `'beside'` another version of itself, as a name for one here, or not as it was `'known'`. */
export type Addition = 'added' | 'beside' | 'named' | 'known'

/** Adds a list, and never writes over another or its name. Resolves once the database has taken or refused it. */
export async function addList(list: SavedList): Promise<{ id: string; addition: Addition; isStored: boolean }> {
  const put = async (next: SavedList, addition: Addition) => ({ id: next.id, addition, isStored: await putList(next) })
  const takenNames: string[] = []

  for (let attempt = 0; ; attempt++) {
    const id = attempt === 0 ? list.id : `${list.id.slice(0, 90)}-${attempt}`
    if (unreadableIds.has(id)) continue
    const there = getList(id)
    const isNameTaken = takenNames.includes(nameOf(list))
    if (!there) {
      const name = isNameTaken ? numberedName(list) : list.name
      return put({ ...list, id, name }, attempt === 0 ? 'added' : 'beside')
    }
    if (areAlike(there, list)) {
      if (!list.name || there.name === list.name || isNameTaken) return put(there, 'known')
      if (!there.name) return put({ ...there, name: list.name }, 'named')
    }
    takenNames.push(nameOf(there))
  }
}
