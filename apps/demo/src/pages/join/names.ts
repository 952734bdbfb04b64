import { createStore, fieldsOf, listOf, useStore } from '../../storage/store.js'
import { tabStorage } from '../../storage/site-storage.js'

const ROOMS_KEPT = 30

function readNames(data: unknown): { code: string; name: string }[] {
  return listOf(data).flatMap((entry) => {
    const { code, name } = fieldsOf(entry)
    return typeof code === 'string' && typeof name === 'string' ? { code, name } : []
  })
}

/** Who last joined each room from this browser. It only fills the form in, since pupils share computers. */
export const lastNameStore = createStore('live-names', readNames)

/** Who plays in each room in this tab. A reload goes on with that name, and asks nothing. */
const tabNameStore = createStore('live-tab-names', readNames, [], tabStorage)

/** The name that this tab plays under in a room, if it has joined. */
export const usePlayingName = (code: string): string | undefined =>
  useStore(tabNameStore).find((entry) => entry.code === code)?.name

/** Plays in a room under a name. */
export function playAs(code: string, name: string): void {
  for (const store of [lastNameStore, tabNameStore]) {
    store.update((all) => [{ code, name }, ...all.filter((entry) => entry.code !== code)].slice(0, ROOMS_KEPT))
  }
}

/** Brings the form back. */
export const leave = (code: string): void => tabNameStore.update((all) => all.filter((entry) => entry.code !== code))
