import { useState } from 'react'
import { Dialog } from '../../../controls/dialog.js'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { BackupButtons } from './backup-buttons.js'
import { ListRow } from './list-row.js'
import { numberedName } from './names.js'
import { openList } from './open-list.js'
import { newId, type SavedList } from './saved-list.js'
import { deleteList, getLists, putList } from './store.js'

/** A list that can still be brought back. */
interface Deleted {
  list: SavedList
  wasOpen: boolean
}

const copy = (list: SavedList) =>
  void putList({ ...list, id: newId(), name: numberedName(list), changed: Date.now(), results: [] })

/** The button that shows the teacher's lists, to open, rename, copy, delete and back up. */
export function MyLists({ openId }: { openId: string }) {
  const t = useMessages('lists')
  const lists = useMakerState(getLists)
  const [isShown, setShown] = useState(false)
  const [deleted, setDeleted] = useState<Deleted[]>([])

  // An import or another tab may have brought a deleted list back.
  const gone = new Map(deleted.map((each) => [each.list.id, each]))
  for (const { id } of lists) gone.delete(id)
  const rows = [...lists, ...[...gone.values()].map(({ list }) => list)].sort(
    (a, b) => b.changed - a.changed || a.id.localeCompare(b.id),
  )

  function remove(list: SavedList) {
    const wasOpen = list.id === openId
    if (wasOpen) openList()
    deleteList(list.id)
    setDeleted([...deleted, { list, wasOpen }])
  }

  function undo({ list, wasOpen }: Deleted) {
    void putList(list)
    if (wasOpen) openList(list.id)
    setDeleted(deleted.filter((other) => other.list.id !== list.id))
  }

  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setShown(true)}>
        <Icon name="lists" />
        {t('title')} {lists.length > 0 && <span className="maker-tally">{lists.length}</span>}
      </button>
      {isShown && (
        <Dialog title={t('title')} onClose={() => setShown(false)}>
          {rows.length === 0 ? (
            <p>{t('empty')}</p>
          ) : (
            <ul className="maker-lists">
              {rows.map((list) => {
                const deletion = gone.get(list.id)
                return (
                  <ListRow
                    key={list.id}
                    list={list}
                    isOpen={list.id === openId}
                    isDeleted={Boolean(deletion)}
                    onOpen={() => openList(list.id)}
                    onCopy={() => copy(list)}
                    onToggle={() => (deletion ? undo(deletion) : remove(list))}
                  />
                )
              })}
            </ul>
          )}
          <BackupButtons hasLists={lists.length > 0} />
        </Dialog>
      )}
    </>
  )
}
