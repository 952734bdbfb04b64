import { checksumOf } from '../../../game/link/envelope.js'
import { createStore, forget } from '../../../storage/store.js'
import { fromVersion1, isBlank, readDraft } from '../draft/draft.js'
import { openList } from './open-list.js'
import { newList } from './saved-list.js'
import { addList, isStored } from './store.js'

/** The saves from before there were lists: the draft that was put aside, and the one on screen. */
const OLD_SAVES = ['maker-earlier', 'maker']

/** Makes a list of each draft from before there were lists. An old save goes only if its list can be stored. */
export function moveInOldDrafts(): void {
  for (const name of OLD_SAVES) {
    const old = createStore(name, readDraft, [fromVersion1])
    const draft = old.get()
    if (isBlank(draft)) continue
    // Two tabs that do this at once make the same list.
    const list = newList(draft, checksumOf(JSON.stringify(draft)))
    // A large draft does not fit in the storage twice.
    const putBack = forget(name)
    const { id } = addList(list)
    if (!isStored({ ...list, id })) putBack()
    if (name === 'maker') openList(id)
  }
}
