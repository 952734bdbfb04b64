import { createSave } from 'hangman-core'
import { useMemo } from 'react'
import { tabStorage } from '../../../storage/site-storage.js'
import { storageKey, useStore } from '../../../storage/store.js'
import { isBlank, type Draft } from '../draft/draft.js'
import { areAlike, newId, newList, type SavedList } from './saved-list.js'
import { addList, changeList, getList, getLists, useLists } from './store.js'

/** Each tab has its own open list, and keeps it through a reload. */
const openStore = createSave({
  key: storageKey('maker-open'),
  storage: tabStorage,
  read: ({ id }) => (typeof id === 'string' ? id : undefined),
  write: (id) => ({ id }),
})

/** Puts a list on screen. Without an id it is a new one, which is stored once it has been written in. */
export const openList = (id = newId()): void => openStore.update(() => id)

/** The id of the list on screen. A new tab goes on with the list that was changed last. */
export function openId(): string {
  if (!openStore.get()) openList(getLists()[0]?.id)
  return openStore.get() ?? ''
}

/** The list on screen. */
export const getOpenList = (): SavedList => getList(openId()) ?? newList(undefined, openId())

/** The list on screen, kept up to date. */
export function useOpenList(): SavedList {
  const id = useStore(openStore) ?? openId()
  const blank = useMemo(() => newList(undefined, id), [id])
  return useLists().find((list) => list.id === id) ?? blank
}

/** Changes some parts of the open list's draft and keeps the rest. */
export const changeDraft = (changes: Partial<Draft>): void =>
  changeList(openId(), ({ draft }) => ({ draft: { ...draft, ...changes } }))

/** Opens a draft as a new list, and leaves the one that was open as it is. The same draft twice makes one list. */
export function startList(draft: Draft): void {
  const list = newList(draft)
  if (isBlank(draft)) return openList()
  const { id } = getLists().find((other) => !other.name && areAlike(other, list)) ?? addList(list)
  openList(id)
}
