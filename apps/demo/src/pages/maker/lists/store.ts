// Each list is a save of its own. So a key press writes one list and not all of them, a list that is too large to
// store takes no other with it, and two tabs at work on two lists never write the same key.
import type { Save } from 'hangman-core'
import { useSyncExternalStore } from 'react'
import { createStore, forget, storedNames } from '../../../storage/store.js'
import { areAlike, newList, readList, type SavedList } from './saved-list.js'

const PREFIX = 'maker-list:'

const saves = new Map<string, Save<SavedList | undefined>>()
const listeners = new Set<() => void>()
let lastLists: readonly SavedList[] = []
let hasAskedToPersist = false

function saveOf(id: string) {
  const save = saves.get(id) ?? createStore(PREFIX + id, readList)
  saves.set(id, save)
  return save
}

/** Asks the browser not to erase the lists when it runs short of room. Firefox asks the teacher in turn. */
function askToPersist(): void {
  if (hasAskedToPersist) return
  hasAskedToPersist = true
  // It is missing over plain HTTP.
  const storage: Partial<StorageManager> | undefined = navigator.storage
  storage?.persist?.().catch(() => false)
}

function write(id: string, change: (list: SavedList | undefined) => SavedList | undefined): void {
  saveOf(id).update(change)
  if (getList(id)) askToPersist()
  else forget(PREFIX + id)
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  addEventListener('storage', listener)
  return () => {
    listeners.delete(listener)
    removeEventListener('storage', listener)
  }
}

/** The list with this id, if there is one. */
export const getList = (id: string): SavedList | undefined => saveOf(id).get()

/** Whether a reload would bring a list back. */
export const isStored = ({ id }: SavedList): boolean => saveOf(id).isStored()

/** Every list, the one that was changed last first. It is the same array until one changes. */
export function getLists(): readonly SavedList[] {
  for (const name of storedNames()) if (name.startsWith(PREFIX)) saveOf(name.slice(PREFIX.length))
  const lists = [...saves.values()].flatMap((save) => save.get() ?? []).sort((a, b) => b.changed - a.changed)
  const isSame = lists.length === lastLists.length && lists.every((list, index) => list === lastLists[index])
  return isSame ? lastLists : (lastLists = lists)
}

/** Every list, kept up to date with all tabs. */
export const useLists = (): readonly SavedList[] => useSyncExternalStore(subscribe, getLists)

/** Changes some parts of a list, going by what is stored now. A list that is not there yet begins with this change. */
export function changeList(id: string, change: (list: SavedList) => Partial<SavedList>): void {
  write(id, (list = newList(undefined, id)) => ({ ...list, changed: Date.now(), ...change(list) }))
}

/** Deletes a list, with its results. */
export const deleteList = (id: string): void => write(id, () => undefined)

/** How a list was taken in: `'beside'` another version of itself, or not at all as it was `'known'`. */
export type Addition = 'added' | 'beside' | 'known'

/**
 * Adds a list, and never writes over another.
 *
 * @param nameBeside - Its name, if it has to be told from another version of itself.
 */
export function addList(list: SavedList, nameBeside = () => list.name): { id: string; addition: Addition } {
  for (let attempt = 0; ; attempt++) {
    const id = attempt === 0 ? list.id : `${list.id.slice(0, 90)}-${attempt}`
    const there = getList(id)
    if (there && areAlike(there, list)) return { id, addition: 'known' }
    // A save that cannot be read may be of a later version.
    if (there || storedNames().includes(PREFIX + id)) continue
    const name = attempt === 0 ? list.name : nameBeside()
    write(id, () => ({ ...list, id, name }))
    return { id, addition: attempt === 0 ? 'added' : 'beside' }
  }
}
