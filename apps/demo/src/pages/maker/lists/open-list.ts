import { createSave } from 'hangman-core'
import { useMemo } from 'react'
import { tabStorage } from '../../../storage/site-storage.js'
import { storageKey } from '../../../storage/store.js'
import { notify, useMakerState } from '../changes.js'
import { newId, newList, type SavedList } from './saved-list.js'
import { getList, getLists, unreadableIds } from './store.js'

/** Each tab has its own open list, and keeps it through a reload. */
const openStore = createSave({
  key: storageKey('maker-open'),
  storage: tabStorage,
  read: ({ id }) => (typeof id === 'string' ? id : undefined),
  write: (id) => ({ id }),
})

/** Puts a list on screen. Without an id it is a new one, which is stored once it has been written in. */
export function openList(id = newId()): void {
  openStore.update(() => id)
  notify()
}

/** The id of the list on screen. */
export const openId = (): string => openStore.get() ?? ''

/** Opens the list that was changed last in a new tab, and a new list in place of one that cannot be read. */
export function openFirstList(): void {
  if (!openId()) openList(getLists()[0]?.id)
  else if (unreadableIds.has(openId())) openList()
}

/** The list on screen. */
export const getOpenList = (): SavedList => getList(openId()) ?? newList(openId())

/** The list on screen, kept up to date. */
export function useOpenList(): SavedList {
  const id = useMakerState(openId)
  const blank = useMemo(() => newList(id), [id])
  return useMakerState(getLists).find((list) => list.id === id) ?? blank
}
